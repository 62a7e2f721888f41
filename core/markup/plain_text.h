#pragma once

#include <QString>

/// Turns rich text, markup and documents into plain text.
namespace lw::markup {

/// Says which formatting bore on the meaning of a text.
struct Effects {
    /// Struck or deleted text was dropped.
    bool struck = false;
    /// Raised text was written as a power.
    bool raised = false;

    bool any() const { return struck || raised; }
    void add(Effects other) { *this = {.struck = struck || other.struck, .raised = raised || other.raised}; }
};

struct PlainText {
    QString text;
    Effects effects;
};

struct Style {
    bool struck = false;
    bool raised = false;
    bool keepsSpace = false;
};

/// Joins runs of formatted text into plain text. Struck text is dropped, and powers are written as 10^5. A gap is
/// written only when something follows it, and the strongest of several gaps wins.
class TextBuilder {
public:
    enum class Gap : quint8 { None, Space, Tab, Line };

    void add(QStringView text, Style style = {});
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
};

} // namespace lw::markup
