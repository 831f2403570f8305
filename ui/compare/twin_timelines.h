// The baseline's timeline above the new one, on one axis, with the links between them.
#pragma once

#include "ui/compare/twin_links.h"
#include "widgets/timeline/timeline_canvas.h"

namespace ui {

class TwinTimelines final : public widgets::Chart {
    Q_OBJECT
public:
    using Side = analysis::twin::Side;
    using Pair = analysis::twin::Sides<model::SliceId>; // either may be noSlice
    static constexpr Pair noPair{model::noSlice, model::noSlice};

    TwinTimelines();
    ~TwinTimelines() override;
    Q_DISABLE_COPY_MOVE(TwinTimelines)

    // Shows the steps from their starts. Null lets go of the ranks.
    void setTwins(std::shared_ptr<const analysis::twin::TwinSteps> twins,
                  const analysis::twin::Sides<QString>& captions = {});
    const std::shared_ptr<const analysis::twin::TwinSteps>& twins() const { return m_twins; }
    void setLinked(analysis::twin::Linked linked);
    analysis::twin::Linked linked() const { return m_linked; }
    // The axis reads zero at the starts of the selected pair, in place of the steps'.
    void setAlignedAtPair(bool atPair);
    bool isAlignedAtPair() const { return m_atPair; }

    widgets::Timeline& timeline(Side side) { return m_timelines[side]; }
    Pair selection() const;
    void select(Pair pair);
    // And its partner.
    void select(Side side, model::SliceId id);
    // If the two lie too far apart to make out both, they are aligned.
    void frameSelection();
    void showSteps();

Q_SIGNALS:
    // By the user.
    void selected();
    void changed();

protected:
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(Side side);
    // Each side gets the height that its tracks need, so that they reach the links.
    void shareHeight();
    int rulerHeight() const;
    int spareHeight() const;
    void foldTracks();
    void unfoldIfRoom();
    void align();
    void shareLimits();
    std::vector<model::SliceId> selectedWithWork(Side side) const;
    void pinTracks();
    // Pans no further than needed, and scrolls to both.
    void revealSelection();

    analysis::twin::Sides<widgets::Timeline> m_timelines;
    analysis::twin::Sides<widgets::TimelineCanvas*> m_canvases;
    QWidget* m_lower; // which cuts off its canvas's ruler
    TwinLinks* m_links;
    std::shared_ptr<const analysis::twin::TwinSteps> m_twins;
    analysis::twin::Sides<QString> m_captions;
    analysis::twin::Sides<QStringList> m_ownPins; // as against the user's
    analysis::twin::Linked m_linked = analysis::twin::Linked::Calls;
    bool m_atPair = false;
    bool m_framed = false;
    bool m_sharingView = false;
    bool m_selecting = false;
    bool m_sharingHeight = false;
};

} // namespace ui
