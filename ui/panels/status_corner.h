#pragma once

#include "ui/session/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QProgressBar;
class QToolButton;

namespace shufflescope {

/// The right end of the menu bar: what is open, the progress of slow work with its Cancel, and Find.
class StatusCorner : public QWidget {
    Q_OBJECT

public:
    explicit StatusCorner(Session& session);

    void watch(Background& work);
    /// Shows a message for a few seconds.
    void announce(const QString& message);
    void startFind();
    void findNext();
    /// Whether there was anything to cancel.
    bool cancelWork();

Q_SIGNALS:
    void findFinished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void find(std::size_t rowsAhead);
    void refresh();

    Session& session_;
    std::vector<Background*> watched_;
    QLabel* status_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QLineEdit* find_;
    QString announcement_;
    QTimer announcementEnd_;
    QTimer poll_;
    Background search_;
};

} // namespace shufflescope
