package passbook.zone;

import passbook.option.Option;
import passbook.zone.model.Normalization;
import passbook.zone.model.ZoneModel;

/** Decides which PHIs are seen through, and what they stand for, as {@link PhiNormalizer} does. */
public interface NormalizationPass extends Option {
  /** The normalisation of one SCoP. It should do its work only when it is asked. */
  Normalization analyse(ZoneModel model);
}
