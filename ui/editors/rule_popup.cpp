#include "ui/editors/rule_popup.h"

#include "engine/base/text.h"
#include "ui/editors/stage_form.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace shufflescope {
namespace {

QString titleOf(Stage stage) {
    const std::array titles{Tr::tr("Read the input"),      Tr::tr("Mapper"),
                            Tr::tr("Partitioner"),         Tr::tr("Sort comparator"),
                            Tr::tr("Grouping comparator"), Tr::tr("Reducer")};
    return titles[static_cast<std::size_t>(stage)];
}

} // namespace

RulePopup::RulePopup(Session& session, QWidget* window)
    : QFrame(window), session_(session), scroller_(new QScrollArea) {
    setObjectName("popup");
    setAttribute(Qt::WA_NoMousePropagation);
    scroller_->setFrameShape(NoFrame);
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(scroller_);
    window->installEventFilter(this);
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        if (cause == Session::Cause::Opened)
            dismiss();
    });
    hide();
}

void RulePopup::toggle(Stage stage, QWidget* rule) {
    if (rule == rule_)
        return dismiss();
    rule_ = rule;
    auto* content = new QWidget;
    auto* top = new QHBoxLayout;
    QToolButton* close = flatButton("✕", Tr::tr("Close"));
    connect(close, &QToolButton::clicked, this, &RulePopup::dismiss);
    StageForm* form = StageForm::create(stage, session_);
    top->addWidget(headingLabel(titleOf(stage)), 1);
    top->addWidget(close);
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 6, 10, 10);
    layout->addLayout(top);
    layout->addWidget(form);
    if (QWidget* old = scroller_->takeWidget())
        old->deleteLater();
    scroller_->setWidget(content);
    form->refresh();
    content->installEventFilter(this);
    show();
    raise();
    place();
    close->setFocus(Qt::OtherFocusReason);
    focusNextChild();
}

void RulePopup::dismiss() {
    if (!std::exchange(rule_, nullptr))
        return;
    Q_EMIT dismissed();
    hide();
    scroller_->takeWidget()->deleteLater();
}

void RulePopup::place() {
    if (!rule_)
        return;
    const QWidget* content = scroller_->widget();
    const QRect rule(rule_->mapTo(parentWidget(), QPoint()), rule_->size());
    const int inner = std::max(310, content->minimumSizeHint().width());
    const int wanted =
        10 + (content->hasHeightForWidth() ? content->heightForWidth(inner) : content->sizeHint().height());
    const int height = std::min(wanted, parentWidget()->height() - rule.bottom() - 12);
    const int width =
        std::min(parentWidget()->width() - 16,
                 inner + 10 + (height < wanted ? scroller_->verticalScrollBar()->sizeHint().width() : 0));
    setGeometry(std::clamp(rule.left() + 6 - width, 8, parentWidget()->width() - 8 - width), rule.bottom() + 4,
                width, height);
}

bool RulePopup::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == (watched == parent() ? QEvent::Resize : QEvent::LayoutRequest))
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
