#include "ui/hadoop/hadoop_menu.h"

#include "engine/base/text.h"
#include "engine/hadoop/project_folder.h"
#include "ui/hadoop/hadoop_dialog.h"
#include "ui/session/await_run.h"
#include "ui/session/save_path.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace shufflescope {
namespace {

void showNotes(const QStringList& notes, QWidget* window) {
    auto* box = new QMessageBox(QMessageBox::Information, Tr::tr("Export as a Maven project"),
                                notes.join("\n\n"), QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

HadoopMenu::HadoopMenu(Session& session, JavaPanel& panel, Background& writer, QWidget* window)
    : QMenu(Tr::tr("Ha&doop"), window), session_(session), writer_(writer) {
    using Purpose = HadoopDialog::Purpose;
    addAction(Tr::tr("See the &Java"), QKeySequence(Qt::CTRL | Qt::Key_J), &panel,
              [&panel] { panel.setVisible(!panel.isVisible()); });
    QAction* exporting = addAction(Tr::tr("&Export as a Maven Project…"), this, &HadoopMenu::exportProject);
    exporting->setObjectName("exportProject");
    connect(&writer, &Background::busyChanged, exporting,
            [exporting, &writer] { exporting->setEnabled(!writer.busy()); });
    addSeparator();
    addAction(Tr::tr("&Run on Hadoop…"), this, [&session, window] {
        if (const std::optional<Trace> shown = rowsToExport(session, window))
            (new HadoopDialog(*shown, Purpose::Run, window))->open();
    });
    addAction(Tr::tr("&Verify on Hadoop"), QKeySequence(Qt::CTRL | Qt::Key_H), this, [&session, window] {
        const std::optional<Trace> shown = rowsToExport(session, window);
        if (!shown)
            return;
        auto* dialog = new HadoopDialog(*shown, Purpose::Verify, window);
        dialog->open();
        dialog->start();
    });
}

void HadoopMenu::exportProject() {
    const std::optional<Trace> shown = rowsToExport(session_, parentWidget());
    if (!shown)
        return;
    const QString folder =
        QFileDialog::getExistingDirectory(parentWidget(), Tr::tr("Choose a folder for the project"),
                                          QFileInfo(suggestedStem(session_.job())).path());
    if (folder.isEmpty() ||
        (!QDir(folder).isEmpty() &&
         QMessageBox::question(
             parentWidget(), Tr::tr("Export as a Maven project"),
             Tr::tr("This folder is not empty. Replace any pom.xml, README.md and classes of the "
                    "same names in it?")) != QMessageBox::Yes))
        return;
    writer_.start([this, folder, shown = *shown](Progress& progress) {
        const QStringList notes =
            writeProject(hadoop::projectOf(shown.job, shown, progress), shown.job, folder, Existing::Replace);
        return [this, folder, notes] {
            Q_EMIT exported(fill(Tr::tr("Saved %1"), QFileInfo(folder).fileName()));
            if (!notes.empty())
                showNotes(notes, parentWidget());
        };
    });
}

} // namespace shufflescope
