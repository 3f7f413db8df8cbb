#pragma once

#include <QString>

#include <string>

namespace shufflescope {

/// A line of the user's code.
struct SourceLine {
    QString file;         ///< The file that holds it or, if there is none, the job key, such as "sort.java".
    std::size_t line = 0; ///< From 1, within `file`.
    QString code;         ///< What stands there.
    /// For a job's code: its setting, and the line within that, as the window's editor counts.
    std::string jobKey;
    std::size_t lineInSetting = 0;
};

} // namespace shufflescope
