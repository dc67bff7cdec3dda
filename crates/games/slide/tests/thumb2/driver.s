@ A Linux program without libc that calls one routine on a frame.
@
@ Standard input holds three words and then the frame: 0 to copy or 1 to fill, the byte offset of
@ the destination, and the byte offset of the source or else the pixel. The frame goes to standard
@ output with a margin on each side, which starts as zeros and must stay so. The status is 1 if the
@ routine disturbed a register that the caller owns, and 2 if reading or writing failed.

    .syntax unified
    .thumb

    .equ    FRAME_BYTES, 240 * 240 * 4
    .equ    MARGIN_BYTES, 1024
    .equ    SYS_EXIT, 1
    .equ    SYS_READ, 3
    .equ    SYS_WRITE, 4

    .bss
    .balign 4
request:
    .space  12
saved_sp:
    .space  4
output:
    .space  MARGIN_BYTES
frame:
    .space  FRAME_BYTES + MARGIN_BYTES

    .text
    .global _start
    .thumb_func
_start:
    movs    r7, #SYS_READ
    movs    r4, #0
    ldr     r1, =request
    movs    r2, #12
    bl      transfer
    ldr     r1, =frame
    ldr     r2, =FRAME_BYTES
    bl      transfer

    ldr     r0, =saved_sp
    str     sp, [r0]
    .irp    number, 4, 5, 6, 7, 8, 9, 10, 11
    mov     r\number, #\number
    .endr

    ldr     r3, =request
    ldr     r2, =frame
    ldr     r0, [r3, #4]
    ldr     r1, [r3, #8]
    ldr     r3, [r3]
    add     r0, r0, r2
    cbnz    r3, fill
    add     r1, r1, r2
    bl      CopyCell
    b       check
fill:
    bl      FillCell

check:
    ldr     r1, =saved_sp
    ldr     r1, [r1]
    movs    r0, #1
    cmp     sp, r1
    bne     exit
    .irp    number, 4, 5, 6, 7, 8, 9, 10, 11
    cmp     r\number, #\number
    bne     exit
    .endr

    movs    r7, #SYS_WRITE
    movs    r4, #1
    ldr     r1, =output
    ldr     r2, =FRAME_BYTES + 2 * MARGIN_BYTES
    bl      transfer
    movs    r0, #0
exit:
    movs    r7, #SYS_EXIT
    svc     #0

@ Repeats system call r7 on descriptor r4 until all r2 bytes at r1 have gone through.
    .thumb_func
transfer:
    mov     r0, r4
    svc     #0
    cmp     r0, #0
    itt     le
    movle   r0, #2
    ble     exit
    add     r1, r1, r0
    subs    r2, r2, r0
    bne     transfer
    bx      lr
