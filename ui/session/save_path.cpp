#include "ui/session/save_path.h"

#include "engine/input/sources/decompress.h"

#include <QFileDialog>

namespace shufflescope {

QString pathOf(const Job& job) {
    return !job.origin.file.isEmpty() || job.source.paths.empty() ? job.origin.file : job.source.paths.front();
}

QString suggestedStem(const Job& job) {
    if (pathOf(job).isEmpty())
        return QDir::current().filePath("job");
    const QFileInfo file(plainName(pathOf(job)));
    return file.dir().filePath(file.completeBaseName());
}

QString askSavePath(QWidget* window, const QString& title, const QString& suggestion, const QString& suffix) {
    QFileDialog dialog(window, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace shufflescope
