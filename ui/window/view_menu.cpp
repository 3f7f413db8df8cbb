#include "ui/window/view_menu.h"

#include "engine/base/text.h"
#include "engine/trace/rules.h"
#include "ui/flow/flow_view.h"
#include "ui/style/preferences.h"

#include <QActionGroup>

namespace shufflescope {

ViewMenu::ViewMenu(FlowView& flow, QWidget* window) : QMenu(Tr::tr("&View"), window) {
    addAction(Tr::tr("Zoom &In"), &flow, [&flow] {
        flow.setZoom(flow.zoom() * 1.15);
    })->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    addAction(Tr::tr("Zoom &Out"), QKeySequence::ZoomOut, &flow, [&flow] { flow.setZoom(flow.zoom() / 1.15); });
    addAction(Tr::tr("&Actual Size"), QKeySequence(Qt::CTRL | Qt::Key_0), &flow, [&flow] { flow.setZoom(1); });
    addFocusMenu();
    addSeparator();
    addChoice(Tr::tr("&Theme"),
              {{"", Tr::tr("As the System")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}},
              preferences::theme(), preferences::setTheme);
    // Each language is named in its own words, so that it can be found from any other.
    addChoice(Tr::tr("&Language"), {{"", Tr::tr("As the System")}, {"en", "English"}, {"zh_TW", "繁體中文"}},
              preferences::language(), preferences::setLanguage);
    QAction* motion = addAction(Tr::tr("Reduce &Motion"));
    motion->setObjectName("reduceMotion");
    motion->setCheckable(true);
    motion->setChecked(preferences::reducedMotion());
    connect(motion, &QAction::toggled, this, preferences::setReducedMotion);
}

void ViewMenu::addFocusMenu() {
    QMenu* menu = addMenu(Tr::tr("&Focus On"));
    const auto offer = [&](const QString& text, StageRange stages, const QKeySequence& keys) {
        menu->addAction(text, keys, this, [this, stages] { Q_EMIT focusChosen(stages); });
    };
    offer(Tr::tr("All Stages"), {}, Qt::ALT | Qt::Key_0);
    menu->addSeparator();
    // A stage is shown with the one before it, which is where its records come from.
    for (std::size_t i = 1; ruleStages[i - 1] != Stage::Reduce; ++i)
        offer(stageName(ruleStages[i - 1]) + " → " + stageName(ruleStages[i]),
              {ruleStages[i - 1], ruleStages[i]}, Qt::ALT | Qt::Key(Qt::Key_1 + i));
    menu->addSeparator();
    offer(Tr::tr("The Map Tasks"), {Stage::Input, Stage::Recombine}, {});
    offer(Tr::tr("Sort to Merge"), {Stage::Sort, Stage::Merge}, {});
    offer(Tr::tr("Input to Partition"), {Stage::Input, Stage::Partition}, Qt::ALT | Qt::Key_7);
    offer(Tr::tr("Sort to Reduce"), {Stage::Sort, Stage::Reduce}, Qt::ALT | Qt::Key_8);
}

void ViewMenu::addChoice(const QString& title, const std::vector<std::pair<QString, QString>>& options,
                         const QString& chosen, void (*choose)(const QString&)) {
    QMenu* menu = addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& [value, text] : options) {
        QAction* action = menu->addAction(text, this, [this, choose, value = value] {
            choose(value);
            Q_EMIT lookChanged();
        });
        action->setObjectName("look-" + value);
        action->setCheckable(true);
        action->setChecked(value == chosen);
        group->addAction(action);
    }
}

} // namespace shufflescope
