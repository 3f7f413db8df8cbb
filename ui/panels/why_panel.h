#pragma once

#include "engine/run/words/narration.h"
#include "ui/session/lookup.h"
#include "ui/session/playback.h"

#include <QScrollArea>

class QLabel;

namespace shufflescope {

/// "Why is it here?" for the selected record, or for the step's record as far as it has come.
class WhyPanel : public QScrollArea {
public:
    WhyPanel(const Session& session, const Playback& playback);

private:
    void refresh();
    void showReasons(const std::vector<Reason>& reasons);

    const Session& session_;
    const Playback& playback_;
    QLabel* title_;
    QLabel* hint_;
    std::vector<std::pair<QLabel*, QLabel*>> rows_;
    Lookup lookup_;
};

} // namespace shufflescope
