# Stands in for `vivado` and `quartus_sh`. It runs the script that is its last argument, and takes
# only the commands and options below, in an order that makes sense. SLACK is the timing result.
set done {}
proc after_step {earlier step} {
    if {$earlier ni $::done} { error "$step before $earlier" }
    lappend ::done $step
}
proc slurp {name} { set file [open $name]; set text [read $file]; close $file; return $text }
proc spill {name text} { set file [open $name w]; puts $file $text; close $file }
proc only {given allowed} { if {$given ne $allowed} { error "expected $allowed, not $given" } }

proc read_verilog {names} { foreach name $names { append ::verilog [slurp $name] } }
proc top_ports {top} {
    if {![regexp "module $top\\((\[^)\]*)\\)" $::verilog -> list]} { error "no module $top" }
    lsort [lmap port [split $list ,] { lindex $port end }]
}
# Every port must have a pin and a standard. The bitstream lists them.
proc write_pins {name} {
    only [lsort [array names ::pin]] [top_ports $::top]
    only [lsort [array names ::standard]] [top_ports $::top]
    spill $name "$::part $::period\n[join [lmap port [top_ports $::top] {
        list $port $::pin($port) $::standard($port) {*}[array get ::pull $port]
    }] \n]"
}
proc get_ports {port} { return $port }
proc create_clock {args} { only [lindex $args end] clock; set ::period [dict get [lrange $args 0 end-1] -period] }

# Vivado
proc read_xdc {name} { source $name; lappend ::done read_xdc }
proc set_property {option properties port} {
    only $option -dict
    dict for {key value} $properties {
        set ::[dict get {PACKAGE_PIN pin IOSTANDARD standard PULLTYPE pull} $key]($port) $value
    }
}
proc synth_design {args} { after_step read_xdc synth; set ::top [dict get $args -top]; set ::part [dict get $args -part] }
proc opt_design {} { after_step synth opt }
proc place_design {} { after_step opt place }
proc route_design {} { after_step place route }
proc report_utilization {option name} { only $option -file; spill $name "" }
proc report_timing_summary {option name} { only $option -file; spill $name "" }
proc get_timing_paths {args} {
    after_step route timing
    if {$::env(SLACK) < [dict get $args -slack_lesser_than]} { return path }
}
proc write_bitstream {name} {
    after_step route bitstream
    if {[file exists $name]} { error "$name exists" }
    write_pins $name
}

# Quartus
package provide ::quartus::flow 1.1
proc project_open {name} {
    regexp {PROJECT_REVISION = "(\w+)"} [slurp $name.qpf] -> ::revision
    source $::revision.qsf
    lappend ::done open
}
proc project_close {} {}
proc derive_pll_clocks {} {}
proc derive_clock_uncertainty {} {}
proc set_global_assignment {option name value} {
    switch $name {
        VERILOG_FILE { read_verilog $value }
        SDC_FILE { source $value }
        default { set ::[dict get {FAMILY family DEVICE part TOP_LEVEL_ENTITY top INTERNAL_FLASH_UPDATE_MODE mode} $name] $value }
    }
}
proc set_location_assignment {pin option port} { set ::pin($port) $pin }
proc set_instance_assignment {option name value to port} {
    set ::[dict get {IO_STANDARD standard WEAK_PULL_UP_RESISTOR pull} $name]($port) $value
}
proc execute_module {option tool} {
    after_step [dict get {map open fit map sta fit asm fit} $tool] $tool
    only $::mode "SINGLE IMAGE WITH ERAM"
    switch $tool {
        sta { spill $::revision.sta.summary "------\nType  : Setup 'clock'\nSlack : 3.1\nTNS   : 0.000\n\nType  : Hold 'clock'\nSlack : $::env(SLACK)" }
        asm { write_pins $::revision.sof }
    }
}

source [lindex $argv end]
