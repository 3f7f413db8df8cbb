#include "ui/panels/problem_bar.h"

#include "engine/base/text.h"
#include "ui/editors/answer_buttons.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace shufflescope {
namespace {

/// The message with the file's name alone, which leaves room for the cause.
QString shortMessage(const Error& error) {
    const Place& place = error.place();
    const QString where = place.file.isEmpty() ? toQString(place.jobKey) : QFileInfo(place.file).fileName();
    if (where.isEmpty())
        return error.cause();
    return (place.line > 0 ? fill(Tr::tr("%1, line %2"), where, grouped(place.line)) : where) + ": " +
           error.cause();
}

/// The stage whose setting is at fault, or else the one that failed.
Stage stageOf(const Failure& failure, const Run& run) {
    const std::string& key = failure.error.place().jobKey;
    return stageWithId(key.substr(0, key.find('.')))
        .value_or(run.stage(Stage::Partition).reached() ? Stage::Partition : Stage::Input);
}

} // namespace

ProblemBar::ProblemBar(Session& session, InputWatcher& watcher, Recovery& recovery)
    : session_(session), watcher_(watcher), recovery_(recovery), message_(plainLabel()),
      buttons_(new QHBoxLayout) {
    setObjectName("problem");
    message_->setWordWrap(true);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 6, 20, 6);
    layout->addWidget(message_, 1);
    layout->addLayout(buttons_);
    connect(&session, &Session::failureChanged, this, &ProblemBar::showFailure);
    connect(&watcher, &InputWatcher::changed, this, &ProblemBar::showFailure);
    connect(&session.runner().work(), &Background::failed, this, &ProblemBar::report);
    connect(&session.runner().work(), &Background::cancelled, this, &ProblemBar::showFailure);
    hide();
}

void ProblemBar::present(const QString& message) {
    clearLayout(*buttons_);
    message_->setText(message);
    setVisible(!message.isEmpty());
}

void ProblemBar::offer(const QString& text, const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, act);
    buttons_->addWidget(button);
}

void ProblemBar::offerReading(const QString& text, const std::function<void(Job&)>& change) {
    offer(text, [this, change] { session_.editReading(Tr::tr("change how the input is read"), change); });
}

void ProblemBar::report(const Error& error) {
    present(shortMessage(error));
    offer(Tr::tr("Close"), [this] { showFailure(); });
}

void ProblemBar::offerReload() {
    present(watcher_.notice());
    offer(Tr::tr("Reload"), [this] { session_.reload(); });
    offer(Tr::tr("Keep these"), [this] {
        watcher_.dismiss();
        showFailure();
    });
}

void ProblemBar::offerRecovery() {
    present(fill(Tr::tr("Shufflescope was not closed properly, and \"%1\" had unsaved edits."),
                 recovery_.leftBehind()));
    offer(Tr::tr("Restore them"), [this] { Q_EMIT restoreRequested(); });
    offer(Tr::tr("Discard them"), [this] {
        recovery_.discard();
        showFailure();
    });
}

void ProblemBar::offerRerun() {
    const bool reloading = session_.reloadIsPending();
    present(reloading ? Tr::tr("Cancelled. The records are still those from before you reloaded the input.")
                      : Tr::tr("Cancelled. The records are still those of the job before your last edit."));
    offer(Tr::tr("Run it again"), [this] { session_.rerun(); });
    if (reloading)
        offerOldInput();
    else
        offer(Tr::tr("Undo"), [this] { session_.history().undo(); });
}

void ProblemBar::offerOldInput() {
    offer(Tr::tr("Do not reload"), [this] { session_.giveUpReload(); });
}

void ProblemBar::showFailure() {
    if (session_.runner().state() == Runner::State::Cancelled)
        return offerRerun();
    if (!watcher_.notice().isEmpty() && !session_.reloadIsPending())
        return offerReload();
    if (session_.failure()) {
        const QString message = shortMessage(session_.failure()->error);
        const bool reloading = session_.reloadIsPending();
        present(reloading ? message + u'\n' + Tr::tr("The input is reloaded once this is mended.") : message);
        if (!session_.isRecording())
            offerWaysOut(*session_.failure());
        if (reloading)
            offerOldInput();
        return;
    }
    if (!recovery_.leftBehind().isEmpty())
        return offerRecovery();
    QStringList warnings;
    for (const Error& warning : session_.run()->warnings)
        warnings += shortMessage(warning);
    const QString note = warnings.mid(0, 2).join(u'\n');
    present(note == acknowledged_ ? QString() : note);
    offer(Tr::tr("Close"), [this, note] {
        acknowledged_ = note;
        hide();
    });
}

void ProblemBar::offerWaysOut(const Failure& failure) {
    const std::string& key = failure.error.place().jobKey;
    const Run& run = *session_.run();
    if (key == "input.encoding") {
        for (const char* encoding : {"Windows-1252", "Big5", "GBK"})
            offerReading(encoding, [encoding](Job& job) { job.source.encoding = encoding; });
    } else if (key == "input.date_order") {
        offerReading(Tr::tr("Day first"), [](Job& job) { job.input.dateOrder = DateOrder::DayFirst; });
        offerReading(Tr::tr("Month first"), [](Job& job) { job.input.dateOrder = DateOrder::MonthFirst; });
        offerReading(Tr::tr("Year first"), [](Job& job) { job.input.dateOrder = DateOrder::YearFirst; });
    } else if (key == "input.decimal") {
        offerReading(Tr::tr("Decimal point"), [](Job& job) { job.input.decimal = Decimal::Point; });
        offerReading(Tr::tr("Decimal comma"), [](Job& job) { job.input.decimal = Decimal::Comma; });
    } else if (failure.row && run.input().isBad(*failure.row)) {
        offer(counted(run.input().badRows().size(), Tr::tr("Skip this bad line"),
                      Tr::tr("Skip all %1 bad lines")),
              [this] {
                  session_.edit(Tr::tr("skip bad lines"), [](Job& job) { job.badRecords = BadRecords::Skip; });
              });
    } else {
        addAnswerButtons(session_, *buttons_);
    }
    if (key == "input.path")
        offer(Tr::tr("Try again"), [this] { session_.reload(); });
    else
        offer(Tr::tr("Edit the rule"), [this, stage = stageOf(failure, run)] { Q_EMIT editRequested(stage); });
}

} // namespace shufflescope
