#include "ui/editors/rule_editor.h"

#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"
#include "engine/job/shuffle_edits.h"
#include "engine/job/validate.h"
#include "engine/trace/form_java.h"
#include "engine/trace/rules.h"
#include "ui/editors/stage_form.h"
#include "ui/session/await_run.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace shufflescope {
namespace {

QString titleOf(Stage stage) {
    switch (stage) {
    case Stage::Input: return Tr::tr("Read the input");
    case Stage::Map: return Tr::tr("Mapper");
    case Stage::Partition: return Tr::tr("Partitioner");
    case Stage::Sort:
    case Stage::SpillMerge:
    case Stage::Merge: return Tr::tr("Sort comparator");
    case Stage::Combine:
    case Stage::Recombine: return Tr::tr("Combiner");
    case Stage::Copy: return Tr::tr("The order of fetching");
    case Stage::Group: return Tr::tr("Grouping comparator");
    case Stage::Reduce: return Tr::tr("Reducer");
    }
    Q_UNREACHABLE();
}

/// Whether the records shown are those that the job maps now, whatever has changed in its later stages.
bool hasPresentRecords(const Session& session) {
    const auto mapping = [](const Job& job) {
        return std::tie(job.source, job.input, job.badRecords, job.map);
    };
    return mapping(session.shownJob()) == mapping(session.job()) && !session.reloadIsPending() &&
           session.document()->unfinishedEdits().empty();
}

/// The job as it is now, with its records.
Trace presentRecords(const Session& session) {
    validateSettings(session.job());
    if (!hasPresentRecords(session))
        throw Error(Tr::tr("Mend the job first: these rows are from before it broke."));
    const Trace& shown = session.run()->trace();
    return {.job = session.job(), .source = shown.source, .table = shown.table, .records = shown.records};
}

QLayout* createTieButtons(Session& session) {
    auto* shuffle = new QPushButton(Tr::tr("Shuffle the ties"));
    auto* restore = new QPushButton(Tr::tr("Ties as they came"));
    shuffle->setToolTip(
        Tr::tr("Hadoop promises no order for keys that tie. See whether the output depends on it."));
    QObject::connect(shuffle, &QPushButton::clicked, &session, [&session] {
        session.edit(Tr::tr("shuffle the ties"), [](Job& job) { ++job.sort.ties; });
    });
    QObject::connect(restore, &QPushButton::clicked, &session, [&session] {
        session.edit(Tr::tr("restore the ties"), [](Job& job) { job.sort.ties = 0; });
    });
    const auto enable = [&session, restore] { restore->setEnabled(session.job().sort.ties != 0); };
    QObject::connect(&session, &Session::jobChanged, restore, enable);
    enable();
    auto* row = new QHBoxLayout;
    row->addWidget(shuffle);
    row->addWidget(restore);
    return row;
}

/// A job without a combiner has no column whose rule could be clicked.
QWidget* createCombinerButton(Session& session) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, &session, [&session] {
        if (!session.job().combine.isSet())
            session.edit(Tr::tr("add a combiner"), addCombiner);
        Q_EMIT session.ruleRequested(Stage::Combine);
    });
    const auto name = [&session, button] {
        button->setText(session.job().combine.isSet() ? Tr::tr("Edit the combiner…")
                                                      : Tr::tr("Add a combiner…"));
    };
    QObject::connect(&session, &Session::jobChanged, button, name);
    name();
    return button;
}

} // namespace

RuleEditor::RuleEditor(Session& session, Stage stage)
    : session_(session), stage_(stage), form_(StageForm::create(stage, session)), switch_(flatButton({})),
      close_(flatButton("✕", Tr::tr("Close"))), refusal_(plainLabel()) {
    refusal_->setObjectName("error");
    refusal_->setWordWrap(true);
    switch_->setProperty("link", true);
    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(titleOf(stage)), 1);
    top->addWidget(switch_);
    top->addWidget(close_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 10);
    layout->addLayout(top);
    layout->addWidget(refusal_);
    if (takesJava(stage)) {
        java_ = createJavaForm(session, stage);
        layout->addWidget(java_);
        java_->refresh();
    }
    layout->addWidget(form_);
    if (stage == Stage::Sort)
        layout->addLayout(createTieButtons(session));
    if (stage == Stage::Map || stage == Stage::Sort)
        layout->addWidget(createCombinerButton(session));
    form_->refresh();
    connect(switch_, &QToolButton::clicked, this, &RuleEditor::switchKind);
    connect(close_, &QToolButton::clicked, this, &RuleEditor::closeRequested);
    connect(&session, &Session::jobChanged, this, &RuleEditor::showKind);
    showKind();
}

bool RuleEditor::isJava() const {
    return java_ && !javaOf(session_.job(), hookOf(stage_)).empty();
}

void RuleEditor::focusFirstControl() {
    if (isJava())
        return java_->setFocus();
    close_->setFocus();
    focusNextChild();
}

void RuleEditor::showKind() {
    refusal_->hide();
    if (java_) {
        switch_->setText(isJava() ? Tr::tr("Use a form") : Tr::tr("Edit as Java"));
        java_->setVisible(isJava());
    } else {
        switch_->setText(Tr::tr("Preview…"));
        switch_->setVisible(stage_ == Stage::Input);
    }
    // A Java mapper still needs its key and value chosen.
    form_->setVisible(!isJava() || stage_ == Stage::Map);
}

void RuleEditor::switchKind() {
    if (!java_)
        return Q_EMIT previewRequested();
    const java::Hook hook = hookOf(stage_);
    if (isJava()) {
        session_.edit(Tr::tr("use a form"), [&](Job& job) {
            if (converted_ && converted_->second == job) {
                job = converted_->first;
            } else {
                setJava(job, hook, {});
                if (stage_ == Stage::Combine)
                    addCombiner(job);
                reconcile(job);
            }
        });
    } else {
        // A file that opens during the wait closes this editor.
        const QPointer alive(this);
        if (!hasPresentRecords(session_) && (!awaitCurrentRun(session_, window()) || !alive))
            return;
        try {
            const Job before = session_.job();
            Trace present = presentRecords(session_);
            if (stage_ == Stage::Combine)
                addCombiner(present.job);
            const std::string code = formAsJava(present, hook);
            session_.edit(Tr::tr("turn the form into Java"), [&](Job& job) { setJava(job, hook, code); });
            converted_ = {before, session_.job()};
        } catch (const Error& error) {
            refusal_->setText(error.cause());
            refusal_->show();
        }
    }
    focusFirstControl();
}

} // namespace shufflescope
