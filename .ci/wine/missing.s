# Two symbols of Microsoft's library that nothing reads.
	.data
	.globl _fltused, "??_7type_info@@6B@"
_fltused:
"??_7type_info@@6B@":
	.quad 0
