/* The memory of QEMU's mps2-an386 board, as harness.s uses it. */
ENTRY(lab_reset)

SECTIONS {
    .text 0 : {
        KEEP(*(.lab.start))
        *(.text .text.* .rodata .rodata.*)
        KEEP(*(.lab.end))
    }
    .data 0x20000000 : { *(.data .data.* .bss .bss.* COMMON) }
}
