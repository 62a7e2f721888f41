#pragma once

#include <QString>

namespace lw::io {

/// Says which formatting bore on the meaning of a text.
struct TextEffects {
    /// Struck or deleted text was dropped.
    bool struck = false;
    /// Raised text was written as a power.
    bool raised = false;

    bool any() const { return struck || raised; }
    void add(TextEffects other) { *this = {.struck = struck || other.struck, .raised = raised || other.raised}; }
};

struct PlainText {
    QString text;
    TextEffects effects;
    /// This is the struck text that stood before all the rest.
    QString struckStart;
};

struct TextStyle {
    bool struck = false;
    bool raised = false;
    bool keepsSpace = false;
};

/// Joins runs of formatted text into plain text. Struck text is dropped, and powers are written as 10^5. A gap is
/// written only when something follows it, and the strongest of several gaps wins.
class TextBuilder {
public:
    enum class Gap : quint8 { None, Space, Tab, Line };

    void add(QStringView text, TextStyle style = {});
    void addGap(Gap gap);
    void addBreak();
    /// Returns the text without space around it, and starts anew.
    PlainText take();

private:
    void write(QStringView text, bool keepsSpace);
    void writeRaised();

    PlainText m_plain;
    /// Raised runs wait here, since a power may be made of several.
    QString m_raised;
    Gap m_gap = Gap::None;
    bool m_followsStruck = false;
};

} // namespace lw::io
