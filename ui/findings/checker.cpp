#include "ui/findings/checker.h"

#include "engine/base/text.h"

namespace shufflescope {
namespace {

/// What passed for an earlier job says nothing of the present one, and its fixes would undo the edits since.
Report ofOlderRows(Report report) {
    report.passed.clear();
    for (Finding& finding : report.findings) {
        finding.fix.reset();
        finding.demonstration.reset();
    }
    report.findings.insert(report.findings.begin(),
                           {.severity = Severity::Note,
                            .title = Tr::tr("Not checked since your last change"),
                            .message = Tr::tr("The checks start again once the job runs.")});
    return report;
}

} // namespace

Checker::Checker(Session& session) : session_(session) {
    // Checks wait until the new records are on screen, and give way to the next edit.
    delay_.setSingleShot(true);
    delay_.setInterval(40);
    connect(&delay_, &QTimer::timeout, this, &Checker::start);
    connect(&session.runner().work(), &Background::busyChanged, this, [this] {
        work_.abandon();
        if (session_.runner().busy())
            delay_.stop();
        else
            delay_.start();
    });
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        if (cause == Session::Cause::Opened) {
            opened_.clear();
            deliver({});
        }
    });
    connect(&work_, &Background::failed, this, [this](const Error& error) {
        deliver({.findings = {{.severity = Severity::Note,
                               .title = Tr::tr("The checks could not finish"),
                               .message = error.cause()}}});
    });
}

void Checker::start() {
    work_.start([this, run = session_.run()](Progress& progress) {
        return [this, run, report = run->savedReport ? *run->savedReport : checkJob(run->trace(), progress)] {
            checked_ = run->trace().job;
            deliver(session_.runIsCurrent() ? report : ofOlderRows(report));
        };
    });
    Q_EMIT reportChanged();
}

void Checker::deliver(Report report) {
    report_ = std::move(report);
    Q_EMIT reportChanged();
    if (!opened_.empty() && !opened())
        close();
    Q_EMIT openedChanged();
}

const Finding* Checker::opened() const {
    const auto found = std::ranges::find(report_.findings, opened_, &Finding::id);
    return opened_.empty() || found == report_.findings.end() ? nullptr : &*found;
}

void Checker::open(const std::string& id) {
    opened_ = id;
    // An older report may name records that this run does not have.
    if (opened() && upToDate() && !session_.runner().busy())
        session_.selection().mark(opened()->records);
    Q_EMIT openedChanged();
}

void Checker::close() {
    opened_.clear();
    session_.selection().select(std::nullopt);
    Q_EMIT openedChanged();
}

void Checker::apply(const Remedy& change) {
    // The change is a whole job, so one made for an earlier job would undo the edits since.
    if (change.job && checked_ == session_.job())
        session_.edit(change.description, [&](Job& job) { job = *change.job; });
}

} // namespace shufflescope
