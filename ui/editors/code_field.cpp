#include "ui/editors/code_field.h"

#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"
#include "ui/editors/answer_buttons.h"
#include "ui/editors/code_editor.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>

namespace shufflescope {

CodeField::CodeField(Session& session, java::Hook hook, std::string jobKey, Text text, int visibleLines,
                     const QString& placeholder)
    : session_(session), hook_(hook), jobKey_(std::move(jobKey)), text_(text),
      editor_(new CodeEditor(toQString(jobKey_), visibleLines)), error_(plainLabel()),
      answers_(new QHBoxLayout) {
    editor_->setPlaceholderText(placeholder);
    editor_->setAccessibleName(toQString(jobKey_));
    setFocusProxy(editor_);
    error_->setObjectName("error");
    error_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(editor_);
    layout->addWidget(error_);
    layout->addLayout(answers_);
    connect(editor_, &CodeEditor::edited, this, &CodeField::type);
    connect(&session, &Session::jobChanged, this, &CodeField::showJob);
    connect(&session, &Session::failureChanged, this, &CodeField::showError);
    showJob();
    showError();
}

void CodeField::type(const QString& code) {
    burst_ += !sinceLastKey_.isValid() || sinceLastKey_.hasExpired(2000) ? 1 : 0;
    sinceLastKey_.start();
    // Empty code means that the stage is a form, so a cleared editor keeps a line break.
    const std::string blank = jobKey_.ends_with(".java") ? "\n" : "";
    session_.edit(
        Tr::tr("type Java"),
        [&](Job& job) { text_(job) = code.trimmed().isEmpty() ? blank : code.toStdString(); },
        toQString(jobKey_) + QString::number(burst_));
}

void CodeField::showJob() {
    Job copy = session_.job(); // text_ turns a form into Java, so it is given a copy.
    editor_->showCode(toQString(text_(copy)));
    editor_->setSignature(hook_, signatureOf(session_.job()));
}

void CodeField::showError() {
    const std::optional<Failure>& failure = session_.failure();
    const bool own = failure && failure->error.place().jobKey == jobKey_;
    const Place place = own ? failure->error.place() : Place();
    const std::size_t line = lineInSetting(session_.job(), place);
    editor_->markError(line, place.column);
    const QString cause = own ? failure->error.cause() : QString();
    error_->setText(line > 0 ? fill(Tr::tr("Line %1: %2"), line, cause) : cause);
    error_->setVisible(own);
    clearLayout(*answers_);
    if (own)
        addAnswerButtons(session_, *answers_);
}

} // namespace shufflescope
