#include "tests/cli/command.h"

#include <QProcess>

namespace shufflescope::test {

Outcome runCli(const ScratchFolder& folder, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(CLI_PROGRAM, arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace shufflescope::test
