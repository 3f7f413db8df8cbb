#include "ui/window/export_menu.h"

#include "engine/base/text.h"
#include "engine/input/sources/decompress.h"
#include "engine/output/converted_rows.h"
#include "engine/output/export.h"
#include "engine/output/verbatim_rows.h"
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
    connect(&writer_, &Background::busyChanged, this, [this] {
        for (QAction* action : actions())
            action->setEnabled(!writer_.busy());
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
    start(*shown, verbatimRowsJob, path, exportVerbatimRows);
}

void ExportMenu::exportOutput(const QString& suffix) {
    const std::optional<Trace> shown = rowsToExport(session_, parentWidget());
    if (!shown)
        return;
    const QString suggestion = suggestedStem(shown->job) + "-output." + suffix;
    start(*shown, std::identity(), askSavePath(parentWidget(), Tr::tr("Export the output"), suggestion, suffix),
          [format = *formatForName(suggestion)](const Trace& trace, const QString& path, Progress& progress) {
              const auto write = isGuessed(trace.job) ? exportGuessedOutput : exportFile;
              write(trace, path, formatForName(path).value_or(format), progress);
          });
}

void ExportMenu::exportFolder() {
    const std::optional<Trace> shown = rowsToExport(session_, parentWidget());
    if (!shown)
        return;
    const QString path =
        QFileDialog::getExistingDirectory(parentWidget(), Tr::tr("Choose a folder for the part files"),
                                          QFileInfo(suggestedStem(shown->job)).path());
    const bool replaces = !path.isEmpty() && !QDir(path).entryList({"part-r-*"}).empty();
    if (!replaces || QMessageBox::question(
                         parentWidget(), Tr::tr("Replace part files"),
                         Tr::tr("This folder holds part files already. Replace them? Its other files stay.")) ==
                         QMessageBox::Yes)
        start(*shown, std::identity(), path, exportParts);
}

void ExportMenu::start(const Trace& shown, const std::function<Job(Job)>& adapt, const QString& path,
                       const Write& write) {
    if (path.isEmpty())
        return;
    const QString message = session_.runIsCurrent()
                                ? Tr::tr("Wrote %1 to %2")
                                : Tr::tr("Wrote %1 to %2, as shown: without what you cancelled");
    writer_.start([this, adapt, path, write, shown, message](Progress& progress) {
        const Trace trace = runJob(adapt(shown.job), progress, shown);
        write(trace, path, progress);
        return [this, path, message, lines = trace.reduction->lineCount()] {
            Q_EMIT exported(fill(message, counted(lines, Tr::tr("1 line"), Tr::tr("%1 lines")),
                                 QFileInfo(path).fileName()));
        };
    });
}

} // namespace shufflescope
