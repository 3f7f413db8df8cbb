#pragma once

#include "ui/hadoop/java_panel.h"

#include <QMenu>

namespace shufflescope {

class HadoopMenu : public QMenu {
    Q_OBJECT

public:
    HadoopMenu(Session& session, JavaPanel& panel, Background& writer, QWidget* window);

Q_SIGNALS:
    void exported(const QString& message);

private:
    void exportProject();

    Session& session_;
    Background& writer_;
};

} // namespace shufflescope
