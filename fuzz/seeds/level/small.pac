Me
Small
3
7
qww wwe
apsSfga
zww wwc
