#pragma once

#include "engine/hadoop/project.h"
#include "ui/session/lookup.h"
#include "ui/session/session.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QTabBar;

namespace shufflescope {

/// The exported class of one stage, following each edit. It costs nothing while it is hidden.
class JavaPanel : public QFrame {
public:
    explicit JavaPanel(const Session& session);

    void showStage(Stage stage);

protected:
    void showEvent(QShowEvent*) override { generate(); }

private:
    void generate();
    void present();

    const Session& session_;
    QTabBar* stages_;
    QLabel* file_;
    QLabel* driverLine_;
    QPlainTextEdit* code_;
    std::shared_ptr<const hadoop::Project> project_;
    Lookup work_;
};

} // namespace shufflescope
