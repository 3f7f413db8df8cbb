#include "ui/window/export_menu.h"

#include "engine/base/text.h"
#include "engine/export/converted_rows.h"
#include "engine/export/export.h"
#include "engine/export/verbatim_rows.h"
#include "engine/input/sources/decompress.h"
#include "engine/recording/recording.h"
#include "engine/remedies/check_job.h"
#include "ui/session/await_run.h"
#include "ui/session/save_path.h"

#include <QFileDialog>
#include <QMessageBox>

namespace shufflescope {

ExportMenu::ExportMenu(Session& session, QWidget* window)
    : QMenu(Tr::tr("E&xport"), window), session_(session) {
    addAction(Tr::tr("The File's Own &Rows, Sorted…"), QKeySequence(Qt::CTRL | Qt::Key_E), this,
              &ExportMenu::exportRows)
        ->setObjectName("exportRows");
    addSeparator();
    for (const auto& [text, suffix] : {std::pair(Tr::tr("Output as &CSV…"), "csv"),
                                       {Tr::tr("Output as &TSV…"), "tsv"},
                                       {Tr::tr("Output as &JSON Lines…"), "jsonl"}}) {
        addAction(text, this, [this, suffix = QString(suffix)] {
            exportOutput(suffix);
        })->setObjectName(QString("export-") + suffix);
    }
    addAction(Tr::tr("Output as Hadoop's &Part Files…"), this, &ExportMenu::exportFolder)
        ->setObjectName("exportParts");
    // A second export would cancel the first.
    const auto refresh = [this] {
        for (QAction* action : actions())
            action->setEnabled(!writer_.busy() &&
                               !(session_.isRecording() && action->objectName() == "exportRows"));
    };
    connect(&writer_, &Background::busyChanged, this, refresh);
    connect(&session, &Session::jobChanged, this, refresh);
}

void ExportMenu::saveRecording() {
    if (writer_.busy()) {
        Q_EMIT exported(Tr::tr("Wait for the export that is under way"));
        return;
    }
    const std::optional<Trace> shown = rowsToExport(session_, parentWidget());
    if (!shown)
        return;
    const ShownRunPtr run = session_.run();
    const QString path = askSavePath(parentWidget(), Tr::tr("Save a recording, with all of the input inside"),
                                     suggestedStem(shown->job) + ".shuffle", "shuffle");
    if (path.isEmpty())
        return;
    writer_.start([this, run, path, trace = *shown](Progress& progress) {
        protectInputs(trace.job, path);
        checkRecordable(*run);
        shufflescope::saveRecording(*run, checkJob(trace, progress), path, progress);
        return [this, path] { Q_EMIT exported(fill(Tr::tr("Saved %1"), QFileInfo(path).fileName())); };
    });
}

void ExportMenu::exportRows() {
    const std::optional<Trace> shown = rowsToExport(session_, parentWidget());
    if (!shown)
        return;
    const std::vector<QString>& inputs = shown->job.source.paths;
    const QString own = inputs.empty() ? QString() : QFileInfo(plainName(inputs.front())).suffix();
    const QString suffix = own.isEmpty() ? "txt" : own;
    const QString path = askSavePath(parentWidget(), Tr::tr("Export the sorted rows"),
                                     suggestedStem(shown->job) + "-sorted." + suffix, suffix);
    start(path, [shown = *shown](const QString& to, Progress& progress) {
        const Trace trace = runJob(verbatimRowsJob(shown.job), progress, shown);
        exportVerbatimRows(trace, to, progress);
        return trace.reduction->lineCount();
    });
}

void ExportMenu::exportOutput(const QString& suffix) {
    const std::optional<Trace> shown = rowsToExport(session_, parentWidget());
    if (!shown)
        return;
    const QString suggestion = suggestedStem(shown->job) + "-output." + suffix;
    const ShownRunPtr run = session_.run();
    start(askSavePath(parentWidget(), Tr::tr("Export the output"), suggestion, suffix),
          [trace = *shown, run, usual = *formatForName(suggestion)](const QString& path, Progress& progress) {
              const FileFormat format = formatForName(path).value_or(usual);
              protectInputs(trace.job, path);
              if (isGuessed(trace.job))
                  exportGuessedOutput(trace, path, format, progress);
              else
                  writeOutputFile(*run, path, format, progress);
              return run->output().lineCount();
          });
}

void ExportMenu::exportFolder() {
    const std::optional<Trace> shown = rowsToExport(session_, parentWidget());
    if (!shown)
        return;
    const ShownRunPtr run = session_.run();
    const QString path =
        QFileDialog::getExistingDirectory(parentWidget(), Tr::tr("Choose a folder for the part files"),
                                          QFileInfo(suggestedStem(shown->job)).path());
    const bool replaces = !path.isEmpty() && !QDir(path).entryList({"part-r-*", "part-m-*"}).empty();
    if (!replaces || QMessageBox::question(
                         parentWidget(), Tr::tr("Replace part files"),
                         Tr::tr("This folder holds part files already. Replace them? Its other files stay.")) ==
                         QMessageBox::Yes)
        start(path, [job = shown->job, run](const QString& to, Progress& progress) {
            protectInputs(job, to);
            writePartFiles(*run, to, progress);
            return run->output().lineCount();
        });
}

void ExportMenu::start(const QString& path, const Write& write) {
    if (path.isEmpty())
        return;
    const QString message = session_.runIsCurrent()
                                ? Tr::tr("Wrote %1 to %2")
                                : Tr::tr("Wrote %1 to %2, as shown: without what you cancelled");
    writer_.start([this, path, write, message](Progress& progress) {
        return [this, path, message, lines = write(path, progress)] {
            Q_EMIT exported(fill(message, counted(lines, Tr::tr("1 line"), Tr::tr("%1 lines")),
                                 QFileInfo(path).fileName()));
        };
    });
}

} // namespace shufflescope
