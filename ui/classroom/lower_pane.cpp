#include "ui/classroom/lower_pane.h"

#include "ui/classroom/gallery.h"
#include "ui/classroom/record_pad.h"
#include "ui/panels/details_pane.h"

#include <QBoxLayout>
#include <QSplitter>

namespace shufflescope {
namespace {

QWidget* padded(std::initializer_list<std::pair<QWidget*, int>> widgets) {
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(20, 7, 20, 5);
    layout->setSpacing(24);
    for (const auto& [widget, share] : widgets) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(widget, share);
    }
    return page;
}

} // namespace

LowerPane::LowerPane(Session& session, const Playback& playback, Checker& checker, Classroom& classroom)
    : session_(session), classroom_(classroom), details_(new DetailsPane(session, playback, checker)),
      card_(new Card("card")), beside_(createLessonAids(session, playback, checker)) {
    addWidget(details_);
    addWidget(padded({{card_, 68}, {beside_, 32}}));
    connect(&classroom, &Classroom::pageChanged, this, &LowerPane::showPage);
    showPage();
}

void LowerPane::setPresenting(bool presenting) {
    presenting_ = presenting;
    card_->setLargeType(presenting);
    setMinimumHeight(presenting ? 176 : 0);
    showPage();
}

void LowerPane::leaveRoom(QSize room) {
    const QSize before = std::exchange(room_, room);
    auto* splitter = qobject_cast<QSplitter*>(parentWidget());
    if (before.isEmpty())
        splitBefore_ = splitter->saveState();
    setContentsMargins(std::max(room.width(), 0), 0, 0, 0);
    details_->setBesideEditor(!room.isEmpty());
    setVisible(isWanted());
    if (room.isEmpty())
        splitter->restoreState(splitBefore_);
    else if (room.height() != before.height() && room.height() > splitter->sizes().back())
        splitter->setSizes({splitter->height() - room.height(), room.height()});
}

bool LowerPane::isWanted() const {
    return classroom_.page() != Classroom::Page::Details || !presenting_ || !room_.isEmpty();
}

QWidget* LowerPane::createPassingPage(Classroom::Page page) {
    const auto close = [this] { classroom_.open(Classroom::Page::Details); };
    if (page == Classroom::Page::Records) {
        auto* pad = new RecordPad(session_);
        connect(pad, &RecordPad::closed, this, close);
        QWidget* holder = padded({{pad, 1}});
        holder->setFocusProxy(pad);
        return holder;
    }
    auto* gallery = new Gallery;
    connect(gallery, &Gallery::closed, this, close);
    connect(gallery, &Gallery::chosen, this, &LowerPane::lessonChosen);
    return padded({{gallery, 1}});
}

void LowerPane::showPage() {
    using enum Classroom::Page;
    const Classroom::Page page = classroom_.page();
    if (page == Lesson || page == Predict)
        card_->present(page == Lesson ? classroom_.player().content() : classroom_.predictor().content());
    // The reasons and findings would give a question's answer away.
    beside_->setVisible(page == Lesson && !presenting_ && !classroom_.player().scene().question);
    if (parentWidget())
        setVisible(isWanted());
    if (std::exchange(shown_, page) == page)
        return;
    if (QWidget* old = std::exchange(passing_, nullptr)) {
        removeWidget(old);
        old->deleteLater();
    }
    if (page == Gallery || page == Records)
        addWidget(passing_ = createPassingPage(page));
    setCurrentIndex(passing_ ? 2 : page == Details ? 0 : 1);
    if (page == Records)
        passing_->setFocus();
    else
        Q_EMIT pageClosed();
}

} // namespace shufflescope
