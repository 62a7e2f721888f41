#pragma once

#include "core/analyses/requirements/review/review.h"
#include "tests/views/support/driver.h"

namespace lw::test {

/// A, B and C say one thing, D and E another, and F a third.
inline QByteArray smallSet() {
    return "id,name,text,level\n"
           "A,Unlock bike by QR code,A rider unlocks a bike by scanning the QR code on its handlebar,high\n"
           "B,Unlock bike by QR code,A rider unlocks a bike by scanning the QR code on the handlebar quickly,low\n"
           "C,Scan to unlock,Scanning the QR code unlocks the bike,low\n"
           "D,Monthly invoice,Billing sends an invoice by mail within 5 days,high\n"
           "E,Invoice each month,Billing does not send the invoice by mail within 30 days,low\n"
           "F,Helmet advice,Posters recommend `<b>helmets</b>`,low\n";
}

/// A window in which the small set has been imported as the source "set".
struct SmallSetWindow {
    SmallSetWindow() { user.click("confirm"); }

    analyses::Ends ends(const QString& from, const QString& to) const {
        return {.from = {.source = "set", .id = from}, .to = {.source = "set", .id = to}};
    }
    const analyses::LinkDecision* decision(const QString& from, const QString& to) {
        return user.workspace().review()->on(analyses::subjectOf(ends(from, to)));
    }
    Verdict verdict(const QString& from, const QString& to) { return analyses::verdictOf(decision(from, to)); }

    Home home;
    Driver user{{home.write("set.csv", smallSet())}};
};

} // namespace lw::test
