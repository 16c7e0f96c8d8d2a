package passbook.zone;

import passbook.option.Option;
import passbook.zone.model.Contents;
import passbook.zone.model.ZoneModel;

/** Defines what an array element holds, as {@link KnownContents} does. */
public interface ContentsPass extends Option {
  /** The contents of one SCoP's arrays. They should be worked out only when they are asked for. */
  Contents analyse(ZoneModel model);
}
