#pragma once

#include <QString>

#include <exception>
#include <string>

namespace shufflescope {

/// Where something went wrong. Every part is optional.
struct Place {
    QString file;
    std::size_t line = 0;   ///< From 1. Without a file, it counts within the text of `jobKey`.
    std::size_t column = 0; ///< From 1.
    std::string jobKey;     ///< The setting to change, such as "sort.by".
    std::string jobWord;    ///< The entry of that setting, where it is a list.
};

/// The one error type: a place, and a cause in a user's words.
class Error : public std::exception {
public:
    explicit Error(QString cause, Place place = {});

    const QString& cause() const { return cause_; }
    const Place& place() const { return place_; }
    /// "file:line: cause", with the parts of the place that are known.
    QString message() const;
    const char* what() const noexcept override { return utf8_.c_str(); }

private:
    QString cause_;
    Place place_;
    std::string utf8_;
};

/// An error in one setting of the job. `locate` in job.h adds the job file's line.
Error settingError(std::string jobKey, QString cause, std::string jobWord = {});

} // namespace shufflescope
