// The two cell routines for x86-64 with AVX2, in Intel syntax and the System V convention.
//
// A cell is 60 rows of 60 pixels. A row is 240 bytes: seven 32-byte vectors and half of another.
// Rust fills in the names in braces, so that they are spelled as the platform's linker wants.

.text

// copy_cell(rdi = destination, rsi = source, rdx = bytes from one row to the next)
.balign 16
.globl {copy_cell}
{copy_cell}:
    mov     ecx, 60
2:
    vmovdqu ymm0, [rsi]
    vmovdqu ymm1, [rsi + 32]
    vmovdqu ymm2, [rsi + 64]
    vmovdqu ymm3, [rsi + 96]
    vmovdqu ymm4, [rsi + 128]
    vmovdqu ymm5, [rsi + 160]
    vmovdqu ymm6, [rsi + 192]
    vmovdqu xmm7, [rsi + 224]
    vmovdqu [rdi], ymm0
    vmovdqu [rdi + 32], ymm1
    vmovdqu [rdi + 64], ymm2
    vmovdqu [rdi + 96], ymm3
    vmovdqu [rdi + 128], ymm4
    vmovdqu [rdi + 160], ymm5
    vmovdqu [rdi + 192], ymm6
    vmovdqu [rdi + 224], xmm7
    add     rsi, rdx
    add     rdi, rdx
    dec     ecx
    jnz     2b
    vzeroupper
    ret

// fill_cell(rdi = destination, esi = pixel, rdx = bytes from one row to the next)
.balign 16
.globl {fill_cell}
{fill_cell}:
    vmovd   xmm0, esi
    vpbroadcastd ymm0, xmm0
    mov     ecx, 60
2:
    vmovdqu [rdi], ymm0
    vmovdqu [rdi + 32], ymm0
    vmovdqu [rdi + 64], ymm0
    vmovdqu [rdi + 96], ymm0
    vmovdqu [rdi + 128], ymm0
    vmovdqu [rdi + 160], ymm0
    vmovdqu [rdi + 192], ymm0
    vmovdqu [rdi + 224], xmm0
    add     rdi, rdx
    dec     ecx
    jnz     2b
    vzeroupper
    ret
