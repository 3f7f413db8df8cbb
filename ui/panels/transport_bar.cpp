#include "ui/panels/transport_bar.h"

#include "engine/base/text.h"
#include "engine/run/words/narration.h"
#include "ui/panels/scrubber.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>
#include <QScreen>
#include <QSlider>

#include <cmath>

namespace shufflescope {
namespace {

class TransportButton : public QAbstractButton {
public:
    enum class Shape { Step, Stage, Play };

    TransportButton(const Playback& playback, Shape shape, int direction, const QString& description)
        : playback_(playback), shape_(shape), direction_(direction) {
        setFixedSize(shape == Shape::Play ? 40 : 32, 32);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setAutoRepeat(shape == Shape::Step);
        setToolTip(description);
        setAccessibleName(description);
        connect(&playback, &Playback::playingChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(direction_, 1);
        const bool play = shape_ == Shape::Play;
        painter.setPen(hasFocus() ? QPen(theme().text, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(play           ? theme().accent.lighter(underMouse() ? 115 : 100)
                         : underMouse() ? theme().accentSoft
                                        : Qt::transparent);
        painter.drawEllipse(QPointF(), 15, 15);
        painter.setPen(Qt::NoPen);
        painter.setBrush(play ? theme().background : theme().text);
        if (play && playback_.playing()) {
            painter.drawRects(QList<QRectF>{{-5.5, -6, 4, 12}, {1.5, -6, 4, 12}});
            return;
        }
        const double left = shape_ == Shape::Stage ? -7 : -4;
        painter.drawPolygon(QPolygonF({{left, -7}, {left + 11, 0}, {left, 7}}));
        if (shape_ == Shape::Stage)
            painter.drawRect(QRectF(5, -7, 2, 14));
    }

private:
    const Playback& playback_;
    Shape shape_;
    int direction_;
};

QString sentenceAt(const Run& run, StepIndex step, bool inLesson) {
    const Timeline& timeline = run.timeline();
    const Step at = timeline.at(step);
    if (step == timeline.last() && run.failure())
        return Tr::tr("The job stops here, and writes nothing.");
    // A lesson is about its own records, not the stage's last one.
    if (inLesson && step > 0 && step == timeline.span(at.stage).end)
        return traitsOf(at.stage).caption();
    if (step == 0 && timeline.last() > 0)
        return narrate(run, at) + u' ' + Tr::tr("Press Space to play, or → to take one step.");
    return narrate(run, at);
}

/// The slider counts in twentieths of a doubling.
constexpr double notchesPerDoubling = 20;

} // namespace

TransportBar::TransportBar(const Session& session, Playback& playback)
    : session_(session), playback_(playback), sentence_(plainLabel()), count_(plainLabel()) {
    setObjectName("strip");
    sentence_->setObjectName("sentence");
    sentence_->setWordWrap(true);
    sentence_->setFixedHeight(36);
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    count_->setObjectName("muted");
    count_->setAlignment(Qt::AlignCenter);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(0);
    using Shape = TransportButton::Shape;
    const auto addButton = [&](Shape shape, int direction, const QString& description,
                               void (Playback::*act)()) {
        auto* button = new TransportButton(playback, shape, direction, description);
        connect(button, &QAbstractButton::clicked, &playback, act);
        controls->addWidget(button);
    };
    addButton(Shape::Stage, -1, Tr::tr("Previous stage (Shift+Left)"), &Playback::stageBack);
    addButton(Shape::Step, -1, Tr::tr("Previous step (Left)"), &Playback::stepBack);
    addButton(Shape::Play, 1, Tr::tr("Play or pause (Space)"), &Playback::togglePlay);
    addButton(Shape::Step, 1, Tr::tr("Next step (Right)"), &Playback::stepForward);
    addButton(Shape::Stage, 1, Tr::tr("Next stage (Shift+Right)"), &Playback::stageForward);
    controls->addSpacing(16);
    controls->addWidget(new Scrubber(session, playback), 1);
    controls->addWidget(count_);

    auto* speed = new QSlider(Qt::Horizontal);
    speed->setRange(-40, 140);
    speed->setSingleStep(5);
    speed->setPageStep(20);
    speed->setFixedWidth(84);
    speed->setFocusPolicy(Qt::TabFocus);
    speed->setAccessibleName(Tr::tr("Speed"));
    connect(speed, &QSlider::valueChanged, &playback,
            [&playback](int notch) { playback.setSpeed(std::exp2(notch / notchesPerDoubling)); });
    QLabel* speedText = plainLabel();
    speedText->setFixedWidth(82);
    const auto showSpeed = [speedText, &playback] {
        speedText->setText(
            fill(Tr::tr("speed %1×"), QString::number(playback.speed(), 'g', playback.speed() < 99 ? 2 : 3)));
    };
    connect(&playback, &Playback::playingChanged, this, showSpeed);
    showSpeed();
    controls->addWidget(speedText);
    controls->addWidget(speed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 3, 20, 6);
    layout->setSpacing(0);
    sentence_->setIndent(6);
    layout->addWidget(sentence_);
    layout->addLayout(controls);
    connect(&playback, &Playback::stepChanged, this, &TransportBar::showStep);
    connect(&session, &Session::selectionChanged, this, &TransportBar::showStep);
}

void TransportBar::setLargeType(bool large) {
    typeSize_ = large ? std::max(24, window()->screen()->size().height() / 32) : 16;
    sentence_->setFixedHeight(typeSize_ * 9 / 4);
    showStep();
}

void TransportBar::resizeEvent(QResizeEvent*) {
    showStep();
}

void TransportBar::showSentence(const QString& sentence) {
    // The bar keeps its height, so a long sentence takes two lines of smaller type.
    const QFont large = uiFont(typeSize_, QFont::Medium);
    sentence_->setFont(QFontMetrics(large).horizontalAdvance(sentence) < width() - 46
                           ? large
                           : uiFont(typeSize_ * 7 / 8, QFont::Medium));
    sentence_->setText(sentence);
    speak(sentence_, sentence);
    sentence_->setToolTip(tooltipText(sentence));
}

void TransportBar::showStep() {
    const ShownRun& run = *session_.run();
    const StepIndex step = playback_.step();
    sentenceLookup_.start(
        [this, run = session_.run(), step, inLesson = session_.selection().onlyHighlighted()](Progress&) {
            return [this, sentence = sentenceAt(*run, step, inLesson)] { showSentence(sentence); };
        });
    const auto counter = [&](std::size_t at) {
        return fill(Tr::tr("step %1 of %2"), grouped(at), grouped(run.timeline().last()));
    };
    count_->setText(counter(step));
    count_->setFixedWidth(count_->fontMetrics().horizontalAdvance(counter(run.timeline().last())) + 44);
}

} // namespace shufflescope
