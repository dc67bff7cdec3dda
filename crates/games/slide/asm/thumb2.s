@ The two cell routines for a Cortex-M4, in a frame that is 240 pixels wide.
@
@ A cell is 60 rows of 60 pixels. Ten registers move ten pixels at once, so a row is six transfers.

    .syntax unified
    .cpu    cortex-m4
    .thumb
    .text

    .equ    CELL, 60
    .equ    TO_NEXT_ROW, 4 * (240 - CELL)

@ void CopyCell(uint32_t *dst, uint32_t *src)
    .global CopyCell
    .type   CopyCell, %function
    .thumb_func
CopyCell:
    push    {r4-r11}
    mov     r12, #CELL
1:
    .rept   CELL / 10
    ldmia   r1!, {r2-r11}
    stmia   r0!, {r2-r11}
    .endr
    add     r0, r0, #TO_NEXT_ROW
    add     r1, r1, #TO_NEXT_ROW
    subs    r12, r12, #1
    bne     1b
    pop     {r4-r11}
    bx      lr
    .size   CopyCell, . - CopyCell

@ void FillCell(uint32_t *dst, uint32_t pixel)
    .global FillCell
    .type   FillCell, %function
    .thumb_func
FillCell:
    push    {r4-r10}
    .irp    register, r2, r3, r4, r5, r6, r7, r8, r9, r10
    mov     \register, r1
    .endr
    mov     r12, #CELL
1:
    .rept   CELL / 10
    stmia   r0!, {r1-r10}
    .endr
    add     r0, r0, #TO_NEXT_ROW
    subs    r12, r12, #1
    bne     1b
    pop     {r4-r10}
    bx      lr
    .size   FillCell, . - FillCell
