<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>widgets</name>
    <message>
        <source> Cannot search </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> No hits </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
From %2 to %3. Click to see what changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2), self %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (a part)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deep, folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hidden, click to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 streams, merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2: %3 elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2: %3 in the target, %4 in the golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · spread %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, against %2 in the baseline (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2 to %3; self from %4 to %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 GB/s at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the frames gone from under it took %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(outlier)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, %1 GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, slower than its peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, the last to arrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- Less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot for each step of each rank, from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, in all ranks. Filters: dur&gt;1ms, dur&lt;20us, arg:float16, arg:&quot;Task Id=12&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regular expression for &quot;rank / layer / track&quot;, such as Stream [27]$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align by Another Step&apos;s Start…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align by First Step Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align by Raw Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align by the Ends of Collectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align by which step?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align the Slice&apos;s Start to the Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline&apos;s reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubble: in a send or receive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubbles: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre the Selection, Then Fit It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a step to see it. Drag to choose what is in view.
The spread is what the alignment leaves between the ranks&apos; step starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collective; if thin, a transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives · error %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives · not for all ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical: makes NaN or Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete All Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to see it in the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragging Pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything as an Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a Track…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Track Heights to the View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold All Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold Everything Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the Flow Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the Flow On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow which flow?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the hit of this number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph of modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide Python Stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the Selected Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High: hands it on, or grows 100×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inferred flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherited, or no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the Selection as a Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links by source and destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock the Area for Search and Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer than in the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the Selection for Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium: takes it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge Streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Selected Track Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Selected Track Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move which rank?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN, Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next of This Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row matches the filter. It takes words, and limits on a column such as total&gt;2ms or size&gt;10MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No track matches the filter. Click here to clear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No track matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset of %1, such as 1.5 ms. A positive offset moves it left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the tracks that explain the selection are shown. Show all (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open All Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Everything Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or Fold the Selected Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview of the whole trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a Flow Back…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a Flow On…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin Tracks That Match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin in Every Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin or Unpin the Selected Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin the Selected Track in Every Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous of This Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red is worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the Offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search  ( / )</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for This Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Areas by Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set or Clear the Base Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter; hatched if gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All Tracks, or Clear the Selection or the Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Hidden Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Whole Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice as an Area, or Align Its End to the Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice in the Track Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice in the Track Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1, rank %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of the new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straggler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is no valid regular expression: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change in step time, part by part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grey band is the noise: by how much a step of one run differs from a step of the other by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Job Has No Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one: %1, from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type This Rank&apos;s Offset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a Rank&apos;s Offset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number and one of ns, us, ms or s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin All Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Pins and Order of the Last Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting %1, transfer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting and transfer on each rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall time of each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>golden →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise ±%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>■ golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>□ target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▲ slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▼ fast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
