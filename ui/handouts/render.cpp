#include "ui/handouts/render.h"

#include "engine/base/text.h"
#include "engine/export/export.h"
#include "ui/flow/draw.h"
#include "ui/flow/scene.h"
#include "ui/flow/visible_keys.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace shufflescope {
namespace {

constexpr QSize pageSize(1366, 768);
constexpr int captionHeight = 150;

void paintPage(QPainter& painter, const Page& page) {
    const ShownRun& run = *page.run;
    const QSizeF room(pageSize.width(), pageSize.height() - captionHeight);
    const double zoom = std::max(1.0, FlowLayout::fillingZoom(run, room, page.stages));
    const QSizeF flowSize = room / zoom;
    ScrollOffsets offsets;
    if (const auto focus = run.subjectOf(page.step); focus && page.step < run.timeline().last())
        scrollToShow(run, flowSize, *focus, offsets, page.stages);
    const FlowLayout layout(run, flowSize, offsets, page.stages);
    const KeySpans spans = keySpansAround(run, layout);
    const Theme& theme = lightTheme(); // Hand-outs are printed.
    painter.save();
    painter.scale(zoom, zoom);
    paintFlow(painter, {.run = run,

                        .layout = layout,
                        .theme = theme,
                        .step = page.step,
                        .marked = page.marked,
                        .editable = false,
                        .keySpans = &spans,
                        .blank = page.blank});
    painter.restore();
    const QRectF strip(0, room.height(), pageSize.width(), captionHeight);
    painter.fillRect(strip, theme.surface);
    drawText(painter, {20, strip.top() + 8, strip.width() - 40, 22}, page.heading, uiFont(14), theme.muted);
    painter.setFont(uiFont(page.caption.size() > 300 ? 17 : 21, QFont::Medium));
    painter.setPen(theme.text);
    painter.drawText(strip.adjusted(20, 34, -20, 0), Qt::TextWordWrap, page.caption);
}

void saveBuffer(const QBuffer& buffer, const QString& path) {
    writeFile(path, [&](const Sink& sink) {
        sink({buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
    });
}

} // namespace

void renderPicture(QSize size, const std::function<void(QPainter&)>& paint, const QString& path) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&out);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        QPainter painter(&svg);
        paint(painter);
    } else if (path.endsWith(".png", Qt::CaseInsensitive)) {
        QImage image(size * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        image.save(&out, "PNG");
    } else {
        throw Error(Tr::tr("The name must end in .png, .svg or .pdf."), {.file = path});
    }
    saveBuffer(out, path);
}

void renderPages(const std::vector<Page>& pages, const QString& path, Progress& progress) {
    protectInputs(pages.front().run->trace().job, path);
    progress.begin(Activity::Write);
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return renderPicture(
            pageSize, [&](QPainter& painter) { paintPage(painter, pages.back()); }, path);
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&out);
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QSizeF(pageSize) * 0.75, QPageSize::Point));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (std::size_t i = 0; i < pages.size(); ++i) {
        progress.throwIfCancelled();
        progress.report(i, pages.size());
        if (i > 0)
            pdf.newPage();
        paintPage(painter, pages[i]);
    }
    painter.end();
    saveBuffer(out, path);
}

} // namespace shufflescope
