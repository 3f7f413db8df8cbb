#include "ui/panels/status_corner.h"

#include "engine/base/text.h"
#include "engine/input/warnings.h"
#include "engine/run/queries/search.h"
#include "engine/trace/rules.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>
#include <QToolButton>

namespace shufflescope {

StatusCorner::StatusCorner(Session& session)
    : session_(session), status_(new ElidedLabel), progress_(new QProgressBar),
      cancel_(flatButton(Tr::tr("Cancel"), Tr::tr("Stop this work (Esc)"))), find_(new QLineEdit) {
    status_->setObjectName("muted");
    status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    progress_->setFixedSize(110, 8);
    progress_->setTextVisible(false);
    find_->setObjectName("find");
    find_->setPlaceholderText(Tr::tr("Find a record"));
    find_->setAccessibleName(find_->placeholderText());
    find_->setClearButtonEnabled(true);
    find_->setFixedWidth(160);
    find_->installEventFilter(this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 14, 0);
    layout->setSpacing(12);
    layout->addWidget(status_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress_, cancel_, find_})
        layout->addWidget(widget);

    connect(cancel_, &QToolButton::clicked, this, &StatusCorner::cancelWork);
    connect(find_, &QLineEdit::textEdited, this, [this] { find(0); });
    connect(find_, &QLineEdit::returnPressed, this, &StatusCorner::findNext);
    connect(&session, &Session::runChanged, this, [this] {
        search_.abandon();
        refresh();
    });
    connect(&session, &Session::jobChanged, this, &StatusCorner::refresh);
    announcementEnd_.setSingleShot(true);
    connect(&announcementEnd_, &QTimer::timeout, this, [this] { announce({}); });
    poll_.setInterval(120); // Work that is over sooner shows nothing, so quick edits do not flicker.
    connect(&poll_, &QTimer::timeout, this, &StatusCorner::refresh);
    watch(session.runner().work());
    watch(search_);
    refresh();
}

void StatusCorner::watch(Background& work) {
    watched_.push_back(&work);
    connect(&work, &Background::busyChanged, this, [this] {
        if (std::ranges::none_of(watched_, &Background::busy)) {
            poll_.stop();
            refresh();
        } else if (!poll_.isActive()) {
            poll_.start();
        }
    });
}

bool StatusCorner::cancelWork() {
    const bool busy = std::ranges::any_of(watched_, &Background::busy);
    std::ranges::for_each(watched_, &Background::cancel);
    return busy;
}

void StatusCorner::announce(const QString& message) {
    announcement_ = message;
    if (!message.isEmpty())
        announcementEnd_.start(6000);
    refresh();
}

void StatusCorner::refresh() {
    const auto busy = sender() == &poll_ || progress_->isVisible()
                          ? std::ranges::find_if(watched_, &Background::busy)
                          : watched_.end();
    progress_->setVisible(busy != watched_.end());
    cancel_->setVisible(busy != watched_.end());
    if (busy != watched_.end()) {
        status_->setText(activityText((*busy)->progress()->activity()) + u'…');
        progress_->setValue(static_cast<int>(100 * (*busy)->progress()->fraction()));
        return;
    }
    const Run& run = *session_.run();
    QStringList parts{jobTitle(session_.job())};
    if (session_.isRecording())
        parts += Tr::tr("recording, read-only");
    if (run.stage(Stage::Map).reached())
        parts += counted(run.records().size, Tr::tr("1 record"), Tr::tr("%1 records"));
    if (const std::size_t skipped = run.input().skippedRows().size(); skipped > 0)
        parts += counted(skipped, Tr::tr("1 bad line skipped"), Tr::tr("%1 bad lines skipped"));
    const LineCounts lines = run.input().otherLines();
    if (const std::size_t others = lines.notRecords(); others > 0)
        parts += counted(others, Tr::tr("1 line is not a record"), Tr::tr("%1 lines are not records"));
    status_->setToolTip(describeOtherLines(lines, 0));
    status_->setText(announcement_.isEmpty() ? parts.join("  ·  ") : announcement_);
}

void StatusCorner::startFind() {
    find_->setFocus();
    find_->selectAll();
}

void StatusCorner::findNext() {
    find(1);
}

void StatusCorner::find(std::size_t rowsAhead) {
    if (find_->text().isEmpty())
        return search_.abandon();
    const RowId from(session_.selection().current() ? session_.selection().current()->row + rowsAhead : 0);
    search_.start([this, run = session_.run(), text = find_->text(), from](Progress& progress) {
        return [this, run, text, row = findRow(*run, text, from, progress)] {
            announce(row ? QString() : fill(Tr::tr("No line holds \"%1\""), text));
            if (row)
                session_.selection().select(run->selectionOf(*row));
        };
    });
}

bool StatusCorner::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    event->accept();
    Q_EMIT findFinished();
    return true;
}

} // namespace shufflescope
