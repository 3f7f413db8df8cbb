#pragma once

#include "engine/output/atomic_write.h"

namespace shufflescope {

/// Packs what `write` makes, as gzip or bzip2 by the end of `path`, and hands it to `packed`.
void compress(const QString& path, const Producer& write, const Sink& packed);

} // namespace shufflescope
