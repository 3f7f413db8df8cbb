#pragma once

#include "ui/session/lookup.h"
#include "ui/session/playback.h"

#include <QFrame>

class QLabel;

namespace shufflescope {

/// The step's sentence, and the controls that play, step and seek.
class TransportBar : public QFrame {
public:
    TransportBar(const Session& session, Playback& playback);

    void setLargeType(bool large);

protected:
    void resizeEvent(QResizeEvent*) override;

private:
    void showStep();
    void showSentence(const QString& sentence);

    const Session& session_;
    const Playback& playback_;
    QLabel* sentence_;
    QLabel* count_;
    int typeSize_ = 16;
    Lookup sentenceLookup_;
};

} // namespace shufflescope
