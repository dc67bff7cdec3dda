        .syntax unified
        .cpu    cortex-m4
        .text

        .equ    CELL, 60
        .equ    GAP, 4 * (240 - CELL)

        .global CopyCell
        .thumb_func
CopyCell:                       // r0 = dst, r1 = src
        PUSH    {r4-r7}
        MOVS    r2, CELL
copyRow:
        .rept   CELL / 4
        LDMIA   r1!, {r4-r7}
        STMIA   r0!, {r4-r7}
        .endr
        ADD     r0, r0, GAP
        ADD     r1, r1, GAP
        SUBS    r2, r2, 1
        BNE     copyRow
        POP     {r4-r7}
        BX      LR              // The cell is copied.

        .global FillCell
        .thumb_func
FillCell:                       // r0 = dst, r1 = pixel
        MOV     r12, CELL
fillRow:
        MOVS    r3, CELL
fillPixel:
        STR     r1, [r0], 4
        SUBS    r3, r3, 1
        BNE     fillPixel
        ADD     r0, GAP
        SUBS    r12, r12, 1
        BNE     fillRow
        BX      LR              // The cell is filled.
