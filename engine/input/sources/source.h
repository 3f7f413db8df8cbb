#pragma once

#include "engine/data/column.h"
#include "engine/job/job.h"

namespace shufflescope {

struct SourceFile {
    QString path;
    Range text; ///< Within Source::bytes, without a byte order mark.
    bool hasBom = false;
    std::string encoding; ///< What the file was decoded from. Empty for UTF-8.

    /// What Hadoop counts offsets from.
    std::size_t origin() const { return text.begin - (hasBom && encoding.empty() ? 3 : 0); }
};

/// The input files, unpacked and decoded into one buffer of UTF-8. They are read rather than mapped, because a
/// mapped file that someone truncates would kill the process.
struct Source {
    std::shared_ptr<const Bytes> bytes;
    std::vector<SourceFile> files;

    std::string_view text(Range range) const { return {bytes->data() + range.begin, range.size()}; }
    std::size_t offsetOf(std::string_view text) const {
        return static_cast<std::size_t>(text.data() - bytes->data());
    }
};

using SourcePtr = std::shared_ptr<const Source>;

/// The files that the paths name: a folder stands for its files in name order, without `_*` and `.*`.
std::vector<QString> listInputFiles(const std::vector<QString>& paths);

SourcePtr loadSource(const SourceSpec& spec, Progress& progress);

/// The index of the first file that is not empty, which the settings for all of them are worked out from.
std::optional<std::size_t> firstFilledFile(const Source& source);

/// The text of that file.
std::string_view sampleText(const Source& source);

} // namespace shufflescope
