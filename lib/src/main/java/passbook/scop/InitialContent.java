package passbook.scop;

import passbook.ir.IrInstruction;
import passbook.isl.IslSet;

/** A load ahead of the SCoP, whose element still holds the loaded value when the SCoP starts. */
public record InitialContent(ScopArray array, IslSet element, IrInstruction load) {}
