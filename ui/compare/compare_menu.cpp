#include "ui/compare/compare_menu.h"

#include "engine/base/text.h"

#include <QMenu>

namespace shufflescope {

QMenu* createCompareMenu(Session& session, Comparison& comparison, QWidget* parent) {
    auto* menu = new QMenu(Tr::tr("&Compare A / B"), parent);
    QAction* pin = menu->addAction(Tr::tr("&Pin This Job as A"), &comparison, &Comparison::pin);
    QAction* ungrouped = menu->addAction(Tr::tr("Compare Without the &Grouping Comparator"), &comparison,
                                         &Comparison::compareWithoutGrouping);
    QAction* uncombined = menu->addAction(Tr::tr("Compare Without the &Combiner"), &comparison,
                                          &Comparison::compareWithoutCombiner);
    menu->addSeparator();
    QAction* back = menu->addAction(Tr::tr("Go &back to A"), &comparison, &Comparison::goBackToA);
    QAction* stop = menu->addAction(Tr::tr("&Stop Comparing"), &comparison, &Comparison::stop);
    const auto refresh = [=, &session, &comparison] {
        // What is pinned is the run, so it must be the run of the job that the user sees.
        const bool pinnable = session.run()->hasRecords() && session.runIsCurrent();
        pin->setEnabled(pinnable);
        ungrouped->setEnabled(pinnable && session.job().group.isSet());
        uncombined->setEnabled(pinnable && session.job().combine.isSet());
        back->setEnabled(comparison.betweenJobs() && session.job() != comparison.pinned()->trace().job);
        stop->setEnabled(comparison.active());
    };
    QObject::connect(&session, &Session::jobChanged, menu, refresh);
    QObject::connect(&session, &Session::runChanged, menu, refresh);
    QObject::connect(&comparison, &Comparison::pinnedChanged, menu, refresh);
    refresh();
    return menu;
}

} // namespace shufflescope
