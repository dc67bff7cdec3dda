// Calls a student's routine, and writes all that came of it to result.bin. The call is made twice,
// in case the routine keeps a variable that it does not set afresh.
//
// QEMU loads the pixels and the record below, and a spare copy of both.
// The memory protection unit lets the routine touch only its own code, its stack and the pixels. The
// SysTick timer counts its instructions, and stops it if it runs for too long.
        .syntax unified
        .cpu    cortex-m4
        .thumb

        .equ    PIXELS, 0x21000000
        .equ    RECORD, PIXELS + 0x80000
        .equ    SPARE_PIXELS, 0x21100000

// The fields of the record. The first group is given, and the second is filled in.
        .equ    ROUTINE, 0              // 0 for CopyCell, and 1 for FillCell
        .equ    ARGUMENTS, 4            // r0 and r1
        .equ    MAX_TICKS, 12
        .equ    REGISTERS, 16           // r4 to r11 and sp, before the call and then after it

        .equ    OUTCOME, 52
        .equ    TICKS_LEFT, 56
        .equ    STOPPED_AT, 60
        .equ    FAULT_STATUS, 64
        .equ    FAULT_ADDRESS, 68
        .equ    CALLS_RETURNED, 72
        .equ    MISSING_NAME, 76        // up to 56 bytes of text
        .equ    RECORD_BYTES, 132

        .equ    RETURNED, 1
        .equ    TIMED_OUT, 2
        .equ    FAULTED, 3
        .equ    MISSING, 4

        .equ    SYSTICK, 0xe000e010
        .equ    CFSR, 0xe000ed28
        .equ    MMFAR, 0xe000ed34
        .equ    CPACR, 0xe000ed88
        .equ    MPU_CTRL, 0xe000ed94
        .equ    MPU_RBAR, 0xe000ed9c

        .macro  store value, address
        ldr     r2, =\address
        ldr     r3, =\value
        str     r3, [r2]
        .endm

// Allows 2^size_bits bytes from `base`. The access is 6 for reading, or 3 for writing too.
        .macro  allow region, base, size_bits, access
        store   (\base + 16 + \region), MPU_RBAR
        store   ((\access << 24) + ((\size_bits - 1) << 1) + 1), (MPU_RBAR + 4)
        .endm

        .macro  semihost operation
        movs    r0, \operation
        bkpt    0xab
        .endm

        .section .lab.start, "ax"
        .word   0x20100000, lab_reset
        .rept   13
        .word   faulted
        .endr
        .word   timed_out

        .global lab_reset
        .thumb_func
lab_reset:
        store   (0xf << 20), CPACR      // The floating-point registers may be used.
        allow   0, 0, 22, 6
        allow   1, 0x20000000, 18, 3
        allow   2, PIXELS, 19, 3

call:
        // The routine gets a stack of its own, so that the handlers work whatever it does to sp.
        ldr     r12, =RECORD
        ldr     r0, [r12, REGISTERS + 32]
        msr     psp, r0
        movs    r0, 2
        msr     control, r0
        isb

        add     r0, r12, REGISTERS
        ldm     r0, {r4-r11}
        ldr     r0, [r12, MAX_TICKS]
        ldr     r2, =SYSTICK
        str     r0, [r2, 4]
        str     r0, [r2, 8]
        ldr     r0, [r12, ROUTINE]
        adr     r1, routines
        ldr     lr, [r1, r0, lsl 2]
        orr     lr, lr, 1
        ldrd    r0, r1, [r12, ARGUMENTS]
        store   1, MPU_CTRL
        store   7, SYSTICK
        blx     lr

        ldr     r0, =SYSTICK
        ldr     r1, [r0, 8]
        movs    r0, RETURNED
        bl      begin_record
        ldr     r0, [r12, CALLS_RETURNED]
        cbnz    r0, second_return

        movs    r0, 1
        str     r0, [r12, CALLS_RETURNED]
        ldr     r0, =PIXELS
        ldr     r1, =SPARE_PIXELS
restore:
        ldm     r1!, {r2-r9}
        stm     r0!, {r2-r9}
        cmp     r0, r12
        bne     restore
        b       call

second_return:
        str     r1, [r12, TICKS_LEFT]
        add     r0, r12, REGISTERS
        stm     r0!, {r4-r11}
        mov     r1, sp
        str     r1, [r0]
        b       finish

// Parlour puts a jump to here in the place of any label that the student has not defined. Its name
// is at r1.
        .global lab_missing
        .thumb_func
lab_missing:
        movs    r0, MISSING
        bl      begin_record
        add     r0, r12, MISSING_NAME
        ldm     r1!, {r2-r8}
        stm     r0!, {r2-r8}
        ldm     r1!, {r2-r8}
        stm     r0!, {r2-r8}
        b       finish

        .thumb_func
timed_out:
        movs    r0, TIMED_OUT
        b       interrupted

        .thumb_func
faulted:
        movs    r0, FAULTED
interrupted:
        bl      begin_record
        ldr     r0, =CFSR
        ldr     r0, [r0]
        str     r0, [r12, FAULT_STATUS]
        ldr     r0, =MMFAR
        ldr     r0, [r0]
        str     r0, [r12, FAULT_ADDRESS]

        // The processor has saved pc on the routine's stack, if sp still pointed there.
        mrs     r0, psp
        lsrs    r1, r0, 18
        cmp     r1, 0x20000000 >> 18
        bne     finish
        ldr     r0, [r0, 24]
        str     r0, [r12, STOPPED_AT]

finish:
        adr     r1, opening
        semihost 0x01                   // open
        ldr     r1, =RECORD + RECORD_BYTES
        ldr     r2, =PIXELS
        sub     r3, r1, r2
        stm     r1, {r0, r2, r3}
        semihost 0x05                   // write
        ldr     r1, =0x20026
        semihost 0x18                   // exit

// Stops the timer and the protection, notes the outcome in r0, and points r12 at the record.
begin_record:
        store   0, SYSTICK
        store   0, MPU_CTRL
        ldr     r12, =RECORD
        str     r0, [r12, OUTCOME]
        bx      lr

        .ltorg
        .balign 4
routines:
        .word   CopyCell, FillCell
opening:
        .word   file_name, 5, 10        // the name, the mode "wb", and the name's length
file_name:
        .asciz  "result.bin"
        .balign 4

// A routine that runs off the end of the student's code meets this.
        .section .lab.end, "ax"
        .balign 2
        udf     0
        udf     0
