#pragma once

#include "engine/base/progress.h"

#include <QJsonObject>
#include <QString>

#include <condition_variable>
#include <string_view>
#include <thread>

namespace shufflescope::cli {

/// Writes to standard output, and throws if it cannot.
void print(std::string_view bytes);
void printLine(const QString& line);
void printJson(const QJsonObject& object);

/// Writes a line to standard error.
void report(const QString& message);

/// Shows progress on standard error if that is a terminal and the work is not quick, and turns Ctrl-C into a
/// cancellation so that nothing half-written is left behind.
class TerminalProgress : public Progress {
public:
    TerminalProgress();
    ~TerminalProgress();

    /// Clears the display, before something is printed.
    void hide() { display_ = {}; }

private:
    void show(const std::stop_token& stop);

    std::jthread display_;
};

} // namespace shufflescope::cli
