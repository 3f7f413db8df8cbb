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

Q_SIGNALS:
    void exported(const QString& message);

private:
    using Write = std::function<void(const Trace&, const QString&, Progress&)>;

    void exportRows();
    void exportOutput(const QString& suffix);
    void exportFolder();
    /// Runs the rows' job as `adapt` changes it, and writes the result.
    void start(const Trace& shown, const std::function<Job(Job)>& adapt, const QString& path,
               const Write& write);

    Session& session_;
    Background writer_{Background::OnCancel::Await};
};

} // namespace shufflescope
