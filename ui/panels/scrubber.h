#pragma once

#include "ui/session/playback.h"

#include <QWidget>

namespace shufflescope {

/// A slider over all the steps, with a segment for each stage. Steps can pass 2^31, so it is no QSlider.
class Scrubber : public QWidget {
public:
    Scrubber(const Session& session, Playback& playback);

    QSize sizeHint() const override { return {400, 32}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Segment {
        Stage stage;
        Range steps;
        QRectF rect;
    };

    std::vector<Segment> segments() const;

    const Session& session_;
    Playback& playback_;
};

} // namespace shufflescope
