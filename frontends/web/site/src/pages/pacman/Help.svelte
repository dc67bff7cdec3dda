<script lang="ts">
  // The menu and the game show the same help.
</script>

<p>
  Eat every pellet, and keep away from the ghosts. After a big pellet, you can eat the ghosts for a
  few seconds. Swipe anywhere to steer, without lifting your finger, or use the arrow keys.
</p>
<p>
  On a gamepad, the stick or the cross steers and Start pauses. A chooses, B goes back, Y shows the
  ghosts' targets and X mutes the sound.
</p>
