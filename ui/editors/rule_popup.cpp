#include "ui/editors/rule_popup.h"

#include "ui/editors/code_editor.h"
#include "ui/editors/rule_editor.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace shufflescope {
namespace {

/// The box for the rule's own Java. Null while the rule is a form.
CodeEditor* javaBoxIn(const QWidget& content) {
    for (CodeEditor* editor : content.findChildren<CodeEditor*>())
        if (editor->objectName().endsWith(".java") && editor->isVisibleTo(&content))
            return editor;
    return nullptr;
}

} // namespace

RulePopup::RulePopup(Session& session, QWidget* window, QWidget* dock)
    : QFrame(window), session_(session), scroller_(new QScrollArea), dock_(dock) {
    setObjectName("popup");
    setAttribute(Qt::WA_NoMousePropagation);
    scroller_->setFrameShape(NoFrame);
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(scroller_);
    window->installEventFilter(this);
    dock->installEventFilter(this);
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        if (cause == Session::Cause::Opened)
            dismiss();
    });
    hide();
}

void RulePopup::toggle(Stage stage, QWidget* rule) {
    if (stage == stage_)
        return dismiss();
    wantRoom({});
    stage_ = stage;
    rule_ = rule;
    auto* content = new RuleEditor(session_, stage);
    connect(content, &RuleEditor::closeRequested, this, &RulePopup::dismiss);
    connect(content, &RuleEditor::previewRequested, this, [this] {
        dismiss();
        Q_EMIT previewRequested();
    });
    if (QWidget* old = scroller_->takeWidget())
        old->deleteLater();
    scroller_->setWidget(content);
    content->installEventFilter(this);
    show();
    raise();
    place();
    content->focusFirstControl();
}

void RulePopup::dismiss() {
    if (!std::exchange(stage_, std::nullopt))
        return;
    Q_EMIT dismissed();
    hide();
    wantRoom({});
    scroller_->takeWidget()->deleteLater();
}

void RulePopup::place() {
    if (!stage_)
        return;
    if (CodeEditor* code = javaBoxIn(*scroller_->widget()))
        return dock(*code);
    wantRoom({});
    hangUnderRule();
}

int RulePopup::innerWidth() const {
    return std::max(310, scroller_->widget()->minimumSizeHint().width());
}

int RulePopup::barWidth() const {
    return scroller_->verticalScrollBar()->sizeHint().width();
}

int RulePopup::heightToShowAll(int contentWidth) const {
    // A scroll bar narrows the form and wraps more lines, so once shown it would never go away.
    const QWidget* content = scroller_->widget();
    return 10 + (content->hasHeightForWidth() ? content->heightForWidth(contentWidth - barWidth())
                                              : content->sizeHint().height());
}

void RulePopup::hangUnderRule() {
    const QRect rule(rule_->mapTo(parentWidget(), QPoint()), rule_->size());
    const int wanted = heightToShowAll(innerWidth());
    const int height = std::min(wanted, parentWidget()->height() - rule.bottom() - 12);
    const int width =
        std::min(parentWidget()->width() - 16, innerWidth() + 10 + (height < wanted ? barWidth() : 0));
    setGeometry(std::clamp(rule.left() + 6 - width, 8, parentWidget()->width() - 8 - width), rule.bottom() + 4,
                width, height);
}

void RulePopup::dock(CodeEditor& code) {
    constexpr int gap = 4;
    const int width = std::max(innerWidth() + 10 + barWidth(), parentWidget()->width() * 9 / 20);
    // The height is asked for once, so that the flow holds still while errors come and go.
    wantRoom({width + gap, room_.isEmpty() ? std::min(heightToShowAll(width - 10) + 2 * gap,
                                                      parentWidget()->height() * 2 / 5)
                                           : room_.height()});
    setGeometry({dock_->mapTo(parentWidget(), QPoint(gap, gap)), QSize(width, dock_->height() - 2 * gap)});

    // The code takes the height that its errors and buttons leave, down to a few lines.
    const int fitting = std::max(7 * code.fontMetrics().lineSpacing(),
                                 code.maximumHeight() + height() - heightToShowAll(width - 10));
    if (fitting != code.maximumHeight()) {
        code.setFixedHeight(fitting);
        for (const QWidget* holder = code.parentWidget(); holder != scroller_->viewport();
             holder = holder->parentWidget())
            holder->layout()->activate();
    }
    // A box's parent ends with its error.
    if (const auto* typedIn = qobject_cast<CodeEditor*>(focusWidget()); typedIn && typedIn->isVisible()) {
        const QWidget* field = typedIn->parentWidget();
        scroller_->ensureVisible(0, field->mapTo(scroller_->widget(), QPoint(0, field->height())).y(), 0, 0);
    }
}

void RulePopup::wantRoom(QSize room) {
    if (std::exchange(room_, room) != room)
        Q_EMIT roomWanted(room);
}

bool RulePopup::eventFilter(QObject* watched, QEvent* event) {
    const bool isAround = watched == parent() || watched == dock_;
    if (isAround ? event->type() == QEvent::Resize || event->type() == QEvent::Move
                 : event->type() == QEvent::LayoutRequest)
        QMetaObject::invokeMethod(this, &RulePopup::place, Qt::QueuedConnection);
    return false;
}

bool RulePopup::event(QEvent* event) {
    // Within the form, Space and the arrows work its controls instead of the playback.
    if (event->type() == QEvent::ShortcutOverride &&
        !(static_cast<QKeyEvent*>(event)->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        dismiss();
        return true;
    }
    return QFrame::event(event);
}

} // namespace shufflescope
