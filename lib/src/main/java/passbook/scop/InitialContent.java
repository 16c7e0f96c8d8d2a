package passbook.scop;

import passbook.ir.IrInstruction;
import passbook.isl.IslSet;
import passbook.source.Internal;

/** A load ahead of the SCoP, whose element still holds the loaded value when the SCoP starts. */
@Internal
public record InitialContent(ScopArray array, IslSet element, IrInstruction load) {}
