// Sliding cells. README.md has the task.
        .syntax unified
        .cpu    cortex-m4
        .text

// void CopyCell(uint32_t *dst, uint32_t *src)
        .global CopyCell
        .thumb_func
CopyCell:                       // r0 = dst, r1 = src
        BX      LR

// void FillCell(uint32_t *dst, uint32_t pixel)
        .global FillCell
        .thumb_func
FillCell:                       // r0 = dst, r1 = pixel
        BX      LR
