#pragma once

#include "ui/flow/flow_layout.h"

#include <QMenu>

namespace shufflescope {

class FlowView;

/// Zoom, the stages in focus, the theme, the language and motion.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(FlowView& flow, QWidget* window);

Q_SIGNALS:
    void focusChosen(shufflescope::StageRange stages);
    /// The theme or the language has changed.
    void lookChanged();

private:
    void addFocusMenu();
    void addChoice(const QString& title, const std::vector<std::pair<QString, QString>>& options,
                   const QString& chosen, void (*choose)(const QString&));
};

} // namespace shufflescope
