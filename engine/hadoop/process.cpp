#include "engine/hadoop/process.h"

#include "engine/base/error.h"

#include <QProcess>

namespace shufflescope::hadoop {

bool runProgram(const QString& program, const QStringList& arguments,
                const std::function<void(const QString&)>& read, Progress& progress) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForStarted(-1))
        throw Error(process.errorString(), {.file = program});
    while (process.state() != QProcess::NotRunning || process.bytesAvailable() > 0) {
        if (progress.cancelled()) {
            process.terminate();
            if (!process.waitForFinished(15'000))
                process.kill();
            process.waitForFinished();
            throw Cancelled();
        }
        process.waitForReadyRead(50);
        while (process.canReadLine() ||
               (process.state() == QProcess::NotRunning && process.bytesAvailable() > 0))
            read(QString::fromLocal8Bit(process.readLine()).trimmed());
    }
    progress.throwIfCancelled(); // Ctrl-C reaches the program too.
    return process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

} // namespace shufflescope::hadoop
