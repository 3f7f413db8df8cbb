#include "ui/classroom/card.h"

#include "engine/base/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>

namespace shufflescope {

void Card::Content::ask(const Question& question, std::optional<qsizetype> answered,
                        const std::function<void(qsizetype)>& answer) {
    prompt = question.prompt;
    for (qsizetype i = 0; i < question.choices.size() && !answered; ++i)
        choices.push_back({question.choices[i], [answer, i] { answer(i); }});
    if (!answered)
        return;
    // A question can also be passed over, to see its answer without choosing.
    right = *answered < 0 ? std::nullopt : std::optional(*answered == question.answer);
    feedback = fill(right == true    ? Tr::tr("Right: %1. %2")
                    : right == false ? Tr::tr("Not quite. The answer is: %1. %2")
                                     : Tr::tr("The answer is: %1. %2"),
                    question.choices[question.answer], question.reason);
}

Card::Card(const QString& name)
    : heading_(new ElidedLabel), text_(plainLabel()), prompt_(plainLabel()), feedback_(plainLabel()),
      choices_(new QHBoxLayout), buttons_(new QHBoxLayout) {
    setObjectName(name);
    heading_->setObjectName("muted");
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addLayout(buttons_);
    auto* body = new QWidget;
    auto* paragraphs = new QVBoxLayout(body);
    paragraphs->setContentsMargins({});
    paragraphs->setSpacing(5);
    for (QLabel* label : {text_, prompt_, feedback_}) {
        label->setWordWrap(true);
        paragraphs->addWidget(label);
    }
    choices_->setAlignment(Qt::AlignLeft);
    paragraphs->addLayout(choices_);
    paragraphs->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(body);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(scroller);
}

void Card::setLargeType(bool large) {
    typeSize_ = large ? 21 : 15;
    present(Content(content_));
}

void Card::fillRow(QHBoxLayout& row, const std::vector<Button>& buttons, bool numbered) {
    clearLayout(row);
    for (const Button& wanted : buttons) {
        auto* button = new QPushButton(buttonText(wanted.text));
        button->setObjectName(numbered ? "choice" : wanted.primary ? "primary" : "");
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled(wanted.act != nullptr);
        if (numbered) {
            button->setFont(uiFont(typeSize_ - 1));
            new QShortcut(QKeySequence(Qt::Key_1 + row.count()), button, button, &QPushButton::click);
            button->setToolTip(fill(Tr::tr("Press %1"), row.count() + 1));
        }
        connect(button, &QPushButton::clicked, this, [act = wanted.act] { act(); });
        row.addWidget(button);
    }
}

void Card::present(const Content& content) {
    content_ = content;
    heading_->setText(content.heading);
    const QString mark = !content.right ? "" : *content.right ? "✓ " : "✕ ";
    // Once there is feedback on a question, its lead-in has done its work and makes room.
    const bool answered = !content.prompt.isEmpty() && content.choices.empty() && !content.feedback.isEmpty();
    for (const auto& [label, text] : {std::pair(text_, answered ? QString() : content.text),
                                      {prompt_, content.prompt},
                                      {feedback_, mark + content.feedback}}) {
        label->setFont(uiFont(typeSize_, label == prompt_ ? QFont::DemiBold : QFont::Normal));
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    setTextColour(feedback_, !content.right ? theme().text : *content.right ? theme().good : theme().warning);
    fillRow(*choices_, content.choices, true);
    fillRow(*buttons_, content.buttons, false);
    speak(this, content.feedback.isEmpty() ? content.text + u' ' + content.prompt : content.feedback);
}

} // namespace shufflescope
