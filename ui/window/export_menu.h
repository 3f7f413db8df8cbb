#pragma once

#include "ui/session/session.h"

#include <QMenu>

namespace shufflescope {

/// Writes the result that is shown, off the GUI thread.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Session& session, QWidget* window);

    Background& writer() { return writer_; }
    void saveRecording();

Q_SIGNALS:
    void exported(const QString& message);

private:
    /// Writes to the path, and returns the number of lines.
    using Write = std::function<std::size_t(const QString&, Progress&)>;

    void exportRows();
    void exportOutput(const QString& suffix);
    void exportFolder();
    void start(const QString& path, const Write& write);

    Session& session_;
    Background writer_{Background::OnCancel::Await};
};

} // namespace shufflescope
