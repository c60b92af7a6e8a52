#pragma once

#include <string_view>

namespace nearmiss::campaigns {

/// A result has its word as well as its colour, so the page reads in grey too.
inline constexpr std::string_view page_style = R"(
* { print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { margin-bottom: .3em }
h2 { font-size: 1.35em; border-bottom: 2px solid #1c2027; padding-bottom: .15em }
h3 { font-size: 1.05em; margin: 1.4em 0 .4em }
h4 { margin: 1em 0 .2em; overflow-wrap: anywhere }
h2, h3, h4, summary, caption { break-after: avoid }
tr, section, .case, .facts, .group { break-inside: avoid }
th::first-letter { text-transform: uppercase }
td:first-child, .identity td, code, summary, li { overflow-wrap: anywhere }
a { color: #174f9c; text-decoration: none }
code { font: .88em ui-monospace, monospace }
nav a { margin-right: 1.1em; white-space: nowrap }
.verdict { padding: .7em 1em; border-left: 6px solid; font-size: 1.2em }
.pass { background: #dcebf8; color: #14426b }
.fail { background: #fde0cc; color: #8a2f00 }
.error { background: #e4e4e4; color: #333 }
span.pass, span.fail, span.error { padding: 0 .45em; border-radius: 3px; font-weight: 600; white-space: nowrap }
.identity th { white-space: nowrap }
.counts td, .counts th { text-align: right }
.counts td:first-child, .counts th:first-child { text-align: left }
.facets { columns: 2 24em; column-gap: 3em }
.facets table { width: 100%; margin-bottom: 1em; break-inside: avoid }
.ranges, .group, .case { display: flex; gap: 1.2em; align-items: flex-start }
.ranges { justify-content: space-between }
.ranges figure { flex: 0 0 46% }
.ranges svg { height: auto }
.bins { font-size: .82em; margin-bottom: .6em }
.bins caption { text-align: left; font-weight: 600; white-space: nowrap }
.bins td, .bins th { padding: .1em .5em; text-align: center; font-weight: normal }
.bins th::first-letter { text-transform: none }
.group { margin: 1em 0 1.4em }
.group figure, .case figure { flex: 0 0 32% }
.group h4 { margin-top: 0 }
.group p, .group ul, .facts p { margin: .2em 0 }
figcaption, small, .note { color: #565d68; font-size: .85em }
details { border-bottom: 1px solid #e2e5ea; padding: .2em 0; content-visibility: auto; contain-intrinsic-size: auto 2em }
summary { cursor: pointer }
summary em { font-style: normal; border: 1px solid; border-radius: 3px; padding: 0 .35em; margin-right: .4em; font-size: .85em }
.case { margin: .5em 0; break-after: avoid }
.case table, .facts { font-size: .88em }
.facts { margin-bottom: .6em }
@page { size: A4; margin: 16mm 14mm; @bottom-right { content: "Page " counter(page) " of " counter(pages); font: 8pt sans-serif } }
@media print {
  body { font-size: 8.5pt; margin: 0; padding: 0; max-width: none }
  details { content-visibility: visible }
  summary { list-style: none }
  details:not([open]) summary { break-after: auto }
  button, .screen { display: none }
}
)";

}  // namespace nearmiss::campaigns
