#include "app/cli/terminal.h"

#include "engine/base/error.h"
#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/trace/rules.h"

#include <QJsonDocument>

#include <csignal>
#include <cstdio>
#include <cstring>

namespace shufflescope::cli {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<Progress*> interruptible = nullptr;

void interrupt(int signal) {
    std::signal(signal, SIG_DFL); // A second Ctrl-C ends the program at once.
    if (Progress* progress = interruptible)
        progress->cancel();
}

} // namespace

void print(std::string_view bytes) {
    if (!bytes.empty() &&
        (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0))
        throw Error(fill(Tr::tr("Cannot write: %1"), std::strerror(errno)));
}

void printLine(const QString& line) {
    print(line.toStdString() + '\n');
}

void printJson(const QJsonObject& object) {
    print(QJsonDocument(object).toJson().toStdString());
}

void report(const QString& message) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

TerminalProgress::TerminalProgress() {
    interruptible = this;
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, interrupt);
    if (platform::standardErrorIsTerminal())
        display_ = std::jthread([this](const std::stop_token& stop) { show(stop); });
}

TerminalProgress::~TerminalProgress() {
    interruptible = nullptr;
}

void TerminalProgress::show(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    bool shown = false;
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(shown ? 100 : 500),
                             [&] { return stop.stop_requested(); })) {
        std::fprintf(stderr, "\r\x1b[K%s %3.0f%%", qUtf8Printable(activityText(activity())),
                     double{fraction()} * 100);
        shown = true;
    }
    if (shown)
        std::fputs("\r\x1b[K", stderr);
}

} // namespace shufflescope::cli
